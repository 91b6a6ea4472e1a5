#include <set>

#include "cli/diff_text.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "support/error.hpp"
#include "support/phrases.hpp"
#include "support/text.hpp"

namespace heel::cli {
namespace {

using boost::describe::enum_to_string;
using namespace decoder;

struct Differences {
    std::vector<PetChange> pets;
    /// With --scope all.
    std::optional<DefinitionDiff> definitions;
};

std::set<std::string> failing_kinds(const Arguments& arguments, bool all_scope) {
    std::vector<std::string> known{"definition_added", "definition_removed", "definition_changed"};
    boost::mp11::mp_for_each<boost::describe::describe_enumerators<ChangeKind>>(
        [&](auto kind) { known.emplace_back(kind.name); });
    std::set<std::string> kinds;
    for (const std::string& typed :
         split(arguments.has("fail-on") ? join(arguments.texts("fail-on"), ",") : "any", ',')) {
        const std::string kind = join(words(typed), "_");
        if (kind == "any") {
            kinds.insert(known.begin(), known.end());
        } else if (kind != "none" && std::ranges::find(known, kind) == known.end()) {
            fail("--fail-on: no kind of change is called {}{} (there are any, none, {})", quote(typed),
                 did_you_mean(typed, known), join(known, ", "));
        } else if (kind.starts_with("definition_") && !all_scope) {
            fail("--fail-on {} needs --scope all", kind);
        }
        kinds.insert(kind);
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
           (found.definitions && std::ranges::any_of(found.definitions->changes, definition_fails));
}

std::string as_json(const Differences& found) {
    json::array changes;
    for (const PetChange& change : found.pets) {
        changes.push_back({{"kind", to_json(change.kind)},
                           {"pet", change.pet},
                           {"form", change.form},
                           {"item", to_json(change.item)},
                           {"old", change.before},
                           {"new", change.after},
                           {"text", change.text}});
    }
    json::object document{{"changes", std::move(changes)}};
    if (found.definitions) {
        document["definitions"] = to_json(found.definitions->changes);
        document["not_compared"] = to_json(found.definitions->not_compared);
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
    if (found.definitions) {
        const auto& [changes, not_compared] = *found.definitions;
        text +=
            '\n' + heading(changes.size(), not_compared.empty() ? "definitions" : "the definitions compared");
        text += changes.empty() ? "" : definition_changes_text(changes, format);
        text += not_compared.empty() ? ""
                                     : fmt::format("\nNot compared, since only one cache has them: {}.\n",
                                                   join(not_compared, ", "));
    }
    return text;
}

Exit run_diff(const Arguments& arguments) {
    const std::string format = arguments.choice("format");
    const bool all_scope = arguments.choice("scope") == "all";
    const std::set<std::string> kinds = failing_kinds(arguments, all_scope);
    const std::optional<std::vector<Pin>> pins = given_pins(arguments);
    const auto older = Revision::read(arguments.words()[0], given_build(arguments),
                                      {.pins = pins.value_or(std::vector<Pin>())});
    const auto newer = Revision::read(arguments.words()[1], given_build(arguments),
                                      {.pins = pins.value_or(older.claims.pins)});
    if (all_scope && !(older.cache && newer.cache)) {
        fail("--scope all needs two caches, and {} is a claims file", arguments.words()[older.cache ? 1 : 0]);
    }
    if (pins && !older.cache && !newer.cache) {
        fail("--pins needs a cache; a claims file has its own pins already");
    }
    if (!newer.cache && arguments.has("fail-on") && kinds.contains("id_reused")) {
        warn("NEW is a claims file, so id_reused sees only ids that went to another follower or twin");
    }
    std::ranges::for_each(older.warnings, warn);
    std::ranges::for_each(newer.warnings, warn);
    const Differences found{diff_pets(older, newer),
                            all_scope ? std::optional(diff_definitions(older, newer)) : std::nullopt};
    print(format == "json" ? as_json(found) : as_text(found, format));
    return fails(found, kinds) ? Exit::finding : Exit::fine;
}

}  // namespace

Command diff_command() {
    return {
        "diff",
        "OLD NEW",
        "Show what a game update did to the pets\nEach side is a cache or a claims file.",
        "heel diff claims.yaml sample-cache --fail-on follower_moved,id_reused",
        {{"scope",
          "SCOPE",
          "pets (default), or all: every definition too, field by field",
          false,
          {"pets", "all"}},
         {"fail-on", "KIND,...", "the kinds of change that give exit status 1; any (default) or none", true},
         format_option({"table", "json", "markdown"}),
         pins_option(),
         build_option()},
        run_diff};
}

}  // namespace heel::cli
