#include "cli/diff_text.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/table.hpp"
#include "decoder/claims_file.hpp"
#include "decoder/derive.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/phrases.hpp"
#include "support/text.hpp"
#include "support/utf8.hpp"
#include "support/yaml_writer.hpp"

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
    std::map<std::string, std::vector<NpcId>> by_name;
    for (const decoder::OtherFollower& other : claims.other_followers) {
        by_name[other.name.value_or("(no name)")].push_back(other.npc);
    }
    Table table({"off the roster", "followers"});
    for (const auto& [name, npcs] : by_name) {
        table.add({name, ids_text(npcs)});
    }
    return table;
}

std::string summary(const Claims& claims) {
    return fmt::format("{}, {}: {} derived, {} pinned, {} ambiguous", counted(claims.pets.size(), "pet"),
                       counted(claims.count_forms(), "form"), claims.count_forms(Status::derived),
                       claims.count_forms(Status::pinned), claims.count_forms(Status::ambiguous));
}

std::string render(const Claims& claims, const std::string& format) {
    if (format == "json" || format == "yaml") {
        return format == "json" ? pretty_json(decoder::claims_json(claims)) : decoder::claims_yaml(claims);
    }
    std::string text = forms_table(claims).render(format);
    if (format != "csv") {
        text += claims.other_followers.empty() ? "" : '\n' + others_table(claims).render(format);
        text += fmt::format("\n{}\n", summary(claims));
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
        text += fmt::format(
            "\n{}\n", table.empty() ? "  no NPC with the follower flag resembles it\n" : table.render());
    }
    for (const std::string& line : explanation.passed_over) {
        text += fmt::format("Not taken for forms: {}\n", line);
    }
    return text;
}

void explain(const decoder::Derivation& derivation, const std::string& typed, const std::string& format) {
    const decoder::PetForm found = derivation.claims().find(typed);
    if (!found) {
        throw Error(derivation.claims().no_such_pet(typed));
    }
    const decoder::Explanation explanation = derivation.explain(*found.pet);
    print(format == "json"   ? pretty_json(to_json(explanation))
          : format == "yaml" ? yaml_text(to_json(explanation))
                             : explanation_text(explanation));
}

Exit check(const std::string& path, const decoder::Revision& filed, const decoder::Revision& derived) {
    const std::vector<decoder::PetChange> changes = decoder::diff_pets(filed, derived);
    const std::vector<std::string> details = decoder::diff_details(filed.claims, derived.claims);
    if (changes.empty() && details.empty()) {
        print(fmt::format("{} is up to date: {}\n", printable(path), summary(derived.claims)));
        return Exit::fine;
    }
    print(fmt::format("{} is not what this cache gives. From the file to the cache:\n\n{}", printable(path),
                      changes.empty() ? "" : pet_changes_text(changes, "table")));
    for (const std::string& line : details) {
        print(printable(line) + '\n');
    }
    return Exit::finding;
}

/// What the claims file already says. One that cannot be read is never overwritten, since its keys would be
/// lost.
Claims filed_claims(const Arguments& arguments) {
    if (const auto path = arguments.text("check")) {
        return decoder::read_claims(YamlNode::load(*path));
    }
    const std::string path = arguments.text("write").value_or("");
    if (!std::filesystem::is_regular_file(path) || std::filesystem::is_empty(path)) {
        return {};
    }
    return within("will not overwrite what it cannot read",
                  [&] { return decoder::read_claims(YamlNode::load(path)); });
}

void write(const std::string& path, const Claims& filed, const Claims& claims) {
    if (claims.synthetic && !filed.synthetic && !filed.pets.empty()) {
        fail("{}: will not overwrite the claims of a real cache with those of a sample", path);
    }
    write_atomically(path, render(claims, lower(path).ends_with(".json") ? "json" : "yaml"));
    std::ranges::for_each(claims.warnings(), warn);
    std::string report = fmt::format("wrote {}: {}", path, summary(claims));
    if (!filed.pets.empty()) {
        report +=
            fmt::format("; {} to pets", counted(decoder::diff_pets({filed}, {claims}).size(), "change"));
    }
    warn(report);
}

Exit run_claims(const Arguments& arguments) {
    const std::string format = arguments.choice("format");
    if (arguments.has("write") && arguments.has("check")) {
        fail("give --write or --check, not both");
    }
    const Claims filed = filed_claims(arguments);
    const std::vector<decoder::Pin> pins = given_pins(arguments).value_or(filed.pins);
    auto catalogue = decoder::Catalogue::read(cache::Cache(arguments.words()[0]), given_build(arguments));
    const decoder::Derivation derivation(catalogue, pins, filed);
    const Claims& claims = derivation.claims();
    std::ranges::for_each(derivation.warnings(), warn);
    if (claims.synthetic) {
        warn("this is a synthetic sample, not a cache of the game");
    }

    if (const auto pet = arguments.text("explain")) {
        explain(derivation, *pet, format);
    } else if (!arguments.has("check") && (!arguments.has("write") || arguments.has("format"))) {
        print(render(claims, format));
    }
    if (const auto path = arguments.text("write")) {
        write(*path, filed, claims);
    }
    const auto path = arguments.text("check");
    return path ? check(*path, {filed}, {claims, nullptr, std::move(catalogue)}) : Exit::fine;
}

}  // namespace

Command claims_command() {
    return {"claims",
            "CACHE",
            "Work out which item, follower and house twin make up each pet",
            "heel claims sample-cache --write claims.yaml",
            {{"write", "FILE", "write the claims file, keeping the keys and pins that it already has"},
             {"check", "FILE", "exit with 1, and say how, if that claims file is out of date"},
             {"explain", "PET", "show each of its candidates, and why it won or lost"},
             pins_option(),
             format_option({"table", "json", "yaml", "csv", "markdown"}),
             build_option()},
            run_claims};
}

}  // namespace heel::cli
