#include "decoder/pet_table/baseline.hpp"

#include <map>
#include <set>

#include <boost/describe/enum_from_string.hpp>

#include "support/data_files.hpp"
#include "support/phrases.hpp"
#include "support/text.hpp"

namespace heel::decoder {
namespace {

struct BaselineEntry {
    Finding::Kind kind{};
    std::optional<std::int64_t> item, npc;
    /// The row's constant is kept only if its ids could not be read.
    std::string constant;

    auto operator<=>(const BaselineEntry&) const = default;
};

BaselineEntry entry_of(const Finding& finding) {
    const bool is_unread = finding.kind == Finding::Kind::unreadable_row;
    return {finding.kind, finding.item, finding.npc, is_unread ? finding.constant.value_or("") : ""};
}

BaselineEntry read_entry(const YamlNode& node) {
    node.allow_keys({"kind", "item", "npc", "constant", "form", "why"});
    const auto id = [&](std::string_view key) {
        using Limits = std::numeric_limits<std::int64_t>;
        const YamlNode* value = node.find(key);
        return value != nullptr ? std::optional(value->integer(Limits::min(), Limits::max())) : std::nullopt;
    };
    BaselineEntry entry{.item = id("item"), .npc = id("npc"), .constant = node.text_or("constant")};
    if (const YamlNode& kind = node.at("kind");
        !boost::describe::enum_from_string(join(words(kind.text()), "_").c_str(), entry.kind)) {
        kind.reject("no kind of finding is called " + quote(kind.text()));
    }
    return entry;
}

}  // namespace

json::object baseline_json(std::span<const Finding> findings) {
    std::map<BaselineEntry, std::optional<std::string>> forms;
    for (const Finding& finding : findings) {
        forms.emplace(entry_of(finding), finding.form);
    }
    json::array accepted;
    for (const auto& [entry, form] : forms) {
        json::object written;
        for (const auto& field : json::object{{"kind", to_json(entry.kind)},
                                              {"item", to_json(entry.item)},
                                              {"npc", to_json(entry.npc)},
                                              {"constant", entry.constant},
                                              {"form", to_json(form)}}) {
            if (!field.value().is_null() && field.value() != "") {
                written.emplace(field.key(), field.value());
            }
        }
        accepted.push_back(std::move(written));
    }
    return {{"format", 1}, {"accepted", std::move(accepted)}};
}

std::size_t accept_findings(const YamlNode& baseline, std::span<Finding> findings) {
    if (!baseline.is_map() || baseline.find("accepted") == nullptr) {
        baseline.reject(R"(not a baseline: it has no list of "accepted" findings)");
    }
    check_data_format(baseline);
    baseline.allow_keys({"format", "accepted"});
    std::set<BaselineEntry> entries;
    for (const YamlNode& node : baseline.items_of("accepted")) {
        entries.insert(read_entry(node));
    }
    std::set<BaselineEntry> unmatched = entries;
    for (Finding& finding : findings) {
        finding.accepted = entries.contains(entry_of(finding));
        unmatched.erase(entry_of(finding));
    }
    return unmatched.size();
}

}  // namespace heel::decoder
