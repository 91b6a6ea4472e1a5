#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/table.hpp"
#include "decoder/claims_file.hpp"
#include "decoder/derive.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace heel::cli {
namespace {

using decoder::Claims;
using decoder::Status;

const std::vector<std::string> formats{"table", "json", "yaml", "csv", "markdown"};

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

Exit run(const Arguments& arguments) {
    const std::string format = arguments.choice("format", formats);
    const Claims claims = decoder::derive_claims(
        decoder::Catalogue::read(cache::Cache(arguments.words()[0]), given_build(arguments)));
    if (claims.synthetic) {
        warn("this is a synthetic sample, not a cache of the game");
    }
    if (const auto path = arguments.text("write")) {
        write_atomically(*path, decoder::claims_yaml(claims));
        return Exit::fine;
    }
    print(render(claims, format));
    return Exit::fine;
}

}  // namespace

Command claims_command() {
    return {"claims",
            "CACHE",
            "Work out which item, follower and house twin make up each pet",
            "heel claims sample-cache --write claims.yaml",
            {format_option(formats), {"write", "FILE", "write the claims file"}, build_option()},
            run};
}

}  // namespace heel::cli
