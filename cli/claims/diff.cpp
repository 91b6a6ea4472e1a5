#include <set>

#include "cli/cache/cache_options.hpp"
#include "cli/claims/diff_text.hpp"
#include "cli/options.hpp"
#include "cli/output/output.hpp"
#include "support/error.hpp"
#include "support/phrases.hpp"
#include "support/text.hpp"

namespace heel::cli {
namespace {

using boost::describe::enum_to_string;
using namespace decoder;

struct Differences {
    std::vector<PetChange> pets;
    std::vector<OtherFollowerChange> other_followers;
    /// Given only with --scope all.
    std::optional<DefinitionDiff> definitions;
    Skipped skipped_in_old, skipped_in_new;
};

std::set<std::string> failing_changes(const Arguments& arguments, bool all_scope) {
    const std::vector<std::string> of_definitions{"definition_added", "definition_removed",
                                                  "definition_changed"};
    std::vector<std::string> usual = names_of<ChangeKind>();
    std::vector<std::string> only_if_named{"other_follower_changed"};
    std::ranges::copy(of_definitions, std::back_inserter(all_scope ? usual : only_if_named));
    std::set<std::string> kinds = failing_kinds(arguments, usual, only_if_named);
    for (const std::string& kind : of_definitions) {
        if (kinds.contains(kind) && !all_scope) {
            fail("--fail-on {} needs --scope all", kind);
        }
    }
    return kinds;
}

bool fails(const Differences& found, const std::set<std::string>& kinds) {
    const auto pet_fails = [&](const PetChange& change) {
        return kinds.contains(enum_to_string(change.kind, ""));
    };
    const auto definition_fails = [&](const DefinitionChange& change) {
        return kinds.contains(fmt::format("definition_{}", enum_to_string(change.change, "")));
    };
    return std::ranges::any_of(found.pets, pet_fails) ||
           (!found.other_followers.empty() && kinds.contains("other_follower_changed")) ||
           (found.definitions && std::ranges::any_of(found.definitions->changes, definition_fails));
}

std::string as_json(const Differences& found) {
    json::array others;
    for (const OtherFollowerChange& change : found.other_followers) {
        others.push_back({{"npc", to_json(change.npc)},
                          {"name", to_json(change.name)},
                          {"change", to_json(change.change)},
                          {"old", change.before},
                          {"new", change.after},
                          {"text", change.text}});
    }
    json::object document{{"changes", pet_changes_json(found.pets)},
                          {"other_followers", std::move(others)},
                          {"skipped", json::object{{"old", to_json(found.skipped_in_old)},
                                                   {"new", to_json(found.skipped_in_new)}}}};
    if (found.definitions) {
        document["definitions"] = to_json(found.definitions->changes);
        document["not_compared"] = to_json(found.definitions->not_compared);
        document["unreadable"] = to_json(found.definitions->unreadable);
    }
    return pretty_json(document);
}

std::string as_text(const Differences& found, const std::string& format) {
    const auto heading = [&](std::size_t count, std::string_view what) {
        return fmt::format("{}{} to {}\n{}", format == "markdown" ? "### " : "",
                           count == 0 ? "No changes" : counted(count, "change"), what, count > 0 ? "\n" : "");
    };
    std::string text =
        heading(found.pets.size(), "pets") + (found.pets.empty() ? "" : pet_changes_text(found.pets, format));
    if (!found.other_followers.empty()) {
        text += '\n' + heading(found.other_followers.size(), "followers off the roster") +
                other_follower_changes_text(found.other_followers, format);
    }
    if (found.definitions) {
        const auto& [changes, not_compared, unreadable] = *found.definitions;
        text += '\n' + heading(changes.size(), not_compared.empty() && unreadable.empty()
                                                   ? "definitions"
                                                   : "the definitions compared");
        text += changes.empty() ? "" : definition_changes_text(changes, format);
        text += not_compared.empty() ? ""
                                     : fmt::format("\nNot compared, since only one cache has them: {}.\n",
                                                   join(not_compared, ", "));
        text += unreadable.empty() ? ""
                                   : fmt::format("\nNot compared, since they could not be read: {}.\n",
                                                 join(unreadable, ", "));
    }
    const std::string partial =
        partial_read_line(found.skipped_in_old, "OLD") + partial_read_line(found.skipped_in_new, "NEW");
    return partial.empty() ? text : text + '\n' + partial;
}

Exit run_diff(const Arguments& arguments) {
    const std::string format = arguments.choice("format");
    const bool all_scope = arguments.choice("scope") == "all";
    const std::set<std::string> kinds = failing_changes(arguments, all_scope);
    const Revision older = read_revision(arguments.words()[0], arguments);
    const Revision newer = read_revision(arguments.words()[1], arguments, older.claims);
    if (all_scope && !(older.cache && newer.cache)) {
        fail("--scope all needs two caches, and {} is a claims file", arguments.words()[older.cache ? 1 : 0]);
    }
    require_cache_for_pins(arguments, older.cache || newer.cache);
    if (!newer.cache && arguments.has("fail-on") && kinds.contains("id_reused")) {
        warn("NEW is a claims file, so id_reused sees only ids that went to another follower or twin");
    }
    const Differences found{diff_pets(older, newer), diff_other_followers(older.claims, newer.claims),
                            all_scope
                                ? std::optional(diff_definitions(older, newer, given_read_options(arguments)))
                                : std::nullopt,
                            older.claims.skipped, newer.claims.skipped};
    print(format == "json" ? as_json(found) : as_text(found, format));
    return fails(found, kinds) ? Exit::finding : Exit::fine;
}

}  // namespace

Command diff_command() {
    return {"diff",
            "OLD NEW",
            "Show what a game update did to the pets\nEach side is a cache or a claims file.",
            "heel diff claims.yaml sample-cache --fail-on follower_moved,id_reused",
            with_cache_options({{"scope",
                                 "SCOPE",
                                 "pets (default), or all: every definition too, field by field",
                                 false,
                                 {"pets", "all"}},
                                {"fail-on", "KIND,...",
                                 "the kinds of change that give exit status 1; any (default) or none", true},
                                format_option({"table", "json", "markdown"}),
                                pins_option()}),
            run_diff};
}

}  // namespace heel::cli
