#include "cli/claims/claims_text.hpp"

#include <fmt/core.h>

#include "cli/cache/cache_options.hpp"
#include "cli/output/table.hpp"
#include "decoder/claims/claims_file.hpp"
#include "decoder/export/source_code.hpp"
#include "support/phrases.hpp"
#include "support/text.hpp"
#include "support/utf8.hpp"

namespace heel::cli {
namespace {

using decoder::Claims;
using decoder::Status;

std::string ids_text(const std::vector<NpcId>& npcs) {
    std::vector<std::string> ids(npcs.size());
    std::ranges::transform(npcs, ids.begin(), [](NpcId npc) { return std::to_string(raw(npc)); });
    return join(ids, " ");
}

Table forms_table(const Claims& claims) {
    const auto npc = [](std::optional<NpcId> id) { return id ? std::to_string(raw(*id)) : ""; };
    Table table({"pet", "form", "name", "item", "follower", "twin", "status", "candidates"});
    for (const decoder::Pet& pet : claims.pets) {
        for (const decoder::Form& form : pet.forms) {
            table.add({pet.key, form.key, form.name, std::to_string(raw(form.item)), npc(form.follower),
                       npc(form.twin), boost::describe::enum_to_string(form.status, ""),
                       ids_text(form.candidates)});
        }
    }
    return table;
}

Table others_table(const Claims& claims) {
    std::map<std::string, std::pair<std::vector<NpcId>, std::vector<std::string>>> by_name;
    for (const decoder::OtherFollower& other : claims.other_followers) {
        auto& [npcs, items] = by_name[other.name.value_or("(no name)")];
        npcs.push_back(other.npc);
        items.push_back(other.item ? std::to_string(raw(*other.item)) : "?");
    }
    Table table({"off the roster", "followers", "their items (? if not settled)"});
    for (const auto& [name, ids] : by_name) {
        table.add({name, ids_text(ids.first), join(ids.second, " ")});
    }
    return table;
}

}  // namespace

std::string claims_summary(const Claims& claims) {
    return fmt::format("{}, {}: {} derived, {} pinned, {} ambiguous", counted(claims.pets.size(), "pet"),
                       counted(claims.count_forms(), "form"), claims.count_forms(Status::derived),
                       claims.count_forms(Status::pinned), claims.count_forms(Status::ambiguous));
}

std::string claims_text(const Claims& claims, const std::string& format, const std::string& package) {
    if (format == "java" || format == "typescript") {
        return format == "java" ? decoder::claims_java(claims, package) : decoder::claims_typescript(claims);
    }
    if (format == "json" || format == "yaml") {
        return format == "json" ? pretty_json(decoder::claims_json(claims)) : decoder::claims_yaml(claims);
    }
    std::string text = forms_table(claims).render(format);
    if (format != "csv") {
        text += claims.other_followers.empty() ? "" : '\n' + others_table(claims).render(format);
        text += fmt::format("\n{}\n{}", claims_summary(claims), partial_read_line(claims.skipped));
    }
    return text;
}

std::string explanation_text(const decoder::Explanation& explanation) {
    std::string text;
    for (const auto& [form, followers, twins] : explanation.forms) {
        Table table({"", "as", "NPC", "name", "in common", "verdict"});
        for (const auto& [role, verdicts] : {std::pair("follower", &followers), std::pair("twin", &twins)}) {
            for (const decoder::Verdict& verdict : *verdicts) {
                table.add({"", role, std::to_string(raw(verdict.npc)), verdict.name,
                           join(verdict.signals, ", "),
                           fmt::format("{}: {}", verdict.won ? "won" : "lost", verdict.reason)});
            }
        }
        text +=
            printable(fmt::format("{} ({}) is {}; {}", form.key, form.name,
                                  boost::describe::enum_to_string(form.status, ""), form.evidence.front()));
        const std::string links = join(std::span(form.evidence).subspan(1), "; ");
        text +=
            fmt::format("\n{}\n", table.empty() ? fmt::format("  {}\n", printable(links)) : table.render());
    }
    for (const std::string& line : explanation.passed_over) {
        text += fmt::format("Not taken for forms: {}\n", line);
    }
    return text;
}

}  // namespace heel::cli
