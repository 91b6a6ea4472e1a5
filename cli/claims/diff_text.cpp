#include "cli/claims/diff_text.hpp"

#include <set>

#include <fmt/core.h>

#include "cli/output/table.hpp"
#include "support/phrases.hpp"

namespace heel::cli {
namespace {

/// A pull request comment holds 65,536 characters.
constexpr std::size_t markdown_rows = 150;
constexpr std::size_t widest_value = 60;

std::string shortened(const json::value& value) {
    std::string text = json_text(value);
    std::size_t end = widest_value;
    while (end < text.size() && (text[end] & 0xC0) == 0x80) {
        ++end;
    }
    return end < text.size() ? text.substr(0, end) + "..." : text;
}

/// Keeps only the entries of a long list or map that the other lacks, so that the difference is not cut off.
json::value without_shared(const json::value& value, const json::value& other) {
    if (json_text(value).size() <= widest_value || value.kind() != other.kind() || !value.is_structured()) {
        return value;
    }
    if (value.is_object()) {
        json::object own;
        for (const auto& entry : value.get_object()) {
            if (const json::value* same = other.get_object().if_contains(entry.key());
                same == nullptr || *same != entry.value()) {
                own.emplace(entry.key(), entry.value());
            }
        }
        return own;
    }
    std::set<std::string> theirs;
    std::ranges::transform(other.get_array(), std::inserter(theirs, theirs.end()), json_text);
    json::array own;
    std::ranges::copy_if(value.get_array(), std::back_inserter(own),
                         [&](const json::value& entry) { return !theirs.contains(json_text(entry)); });
    return own;
}

std::string render(std::vector<std::string> headings, std::vector<std::vector<std::string>> rows,
                   std::string_view format) {
    Table table(std::move(headings));
    const std::size_t shown = format == "markdown" ? std::min(rows.size(), markdown_rows) : rows.size();
    for (std::size_t i = 0; i < shown; ++i) {
        table.add(std::move(rows[i]));
    }
    const std::string rest =
        fmt::format("\n...and {} more, which `--format json` has.\n", counted(rows.size() - shown, "row"));
    return table.render(format) + (shown < rows.size() ? rest : "");
}

}  // namespace

json::array pet_changes_json(const std::vector<decoder::PetChange>& changes) {
    json::array list;
    for (const decoder::PetChange& change : changes) {
        list.push_back({{"kind", to_json(change.kind)},
                        {"pet", change.pet},
                        {"form", change.form},
                        {"item", to_json(change.item)},
                        {"old", change.before},
                        {"new", change.after},
                        {"text", change.text}});
    }
    return list;
}

std::string pet_changes_text(const std::vector<decoder::PetChange>& changes, std::string_view format) {
    std::vector<std::vector<std::string>> rows;
    rows.reserve(changes.size());
    for (const decoder::PetChange& change : changes) {
        rows.push_back(
            {change.pet, change.form, boost::describe::enum_to_string(change.kind, ""), change.text});
    }
    return render({"pet", "form", "change", "what"}, std::move(rows), format);
}

std::string other_follower_changes_text(const std::vector<decoder::OtherFollowerChange>& changes,
                                        std::string_view format) {
    std::vector<std::vector<std::string>> rows;
    rows.reserve(changes.size());
    for (const decoder::OtherFollowerChange& change : changes) {
        rows.push_back({std::to_string(raw(change.npc)), change.name.value_or(""),
                        boost::describe::enum_to_string(change.change, ""), change.text});
    }
    return render({"NPC", "name", "change", "what"}, std::move(rows), format);
}

std::string definition_changes_text(const std::vector<decoder::DefinitionChange>& changes,
                                    std::string_view format) {
    std::vector<std::vector<std::string>> rows;
    for (const decoder::DefinitionChange& change : changes) {
        const std::string id = std::to_string(change.id);
        if (change.fields.empty()) {
            rows.push_back({change.type, id, change.name.value_or(""),
                            boost::describe::enum_to_string(change.change, ""), "", ""});
        }
        for (const auto& field : change.fields) {
            const json::value& was = field.value().at(0);
            const json::value& is = field.value().at(1);
            rows.push_back({change.type, id, change.name.value_or(""), field.key(),
                            shortened(without_shared(was, is)), shortened(without_shared(is, was))});
        }
    }
    return render({"type", "id", "name", "change", "old", "new"}, std::move(rows), format);
}

}  // namespace heel::cli
