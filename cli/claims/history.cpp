#include "decoder/diff/history.hpp"

#ifdef HEEL_JEMALLOC
#include <jemalloc/jemalloc.h>
#endif

#include "cli/cache/cache_options.hpp"
#include "cli/options.hpp"
#include "cli/output/output.hpp"
#include "cli/output/table.hpp"
#include "support/error.hpp"
#include "support/phrases.hpp"

namespace heel::cli {
namespace {

/// jemalloc keeps freed pages for ten seconds, which would let a long history hold more than a short one.
void return_freed_memory_at_once() {
#ifdef HEEL_JEMALLOC
    ssize_t delay = 0;
    for (const char* setting : {"arenas.dirty_decay_ms", "arena.0.dirty_decay_ms"}) {
        mallctl(setting, nullptr, nullptr, &delay, sizeof delay);
    }
#endif
}

template <class Id>
std::vector<Id> given_ids(const Arguments& arguments, const std::string& option) {
    std::vector<Id> ids;
    for (const std::string& text : arguments.texts(option)) {
        ids.push_back(static_cast<Id>(to_integer("--" + option, text, 0, max_id)));
    }
    return ids;
}

std::string history_json(const decoder::History& history) {
    json::array changes;
    for (const decoder::HistoryChange& change : history.changes) {
        changes.push_back({{"revision", change.revision},
                           {"kind", change.kind},
                           {"pet", to_json(change.pet)},
                           {"form", to_json(change.form)},
                           {"item", to_json(change.item)},
                           {"npc", to_json(change.npc)},
                           {"old", change.before},
                           {"new", change.after},
                           {"text", change.text}});
    }
    json::array partial;
    for (const auto& [revision, skipped] : history.partial) {
        partial.push_back(json::object{{"revision", revision}, {"skipped", to_json(skipped)}});
    }
    json::array unread;
    for (const auto& [revision, why] : history.unread) {
        unread.push_back(json::object{{"revision", revision}, {"why", why}});
    }
    return pretty_json({{"first_revision", history.first_revision},
                        {"at_first", to_json(history.at_first)},
                        {"changes", std::move(changes)},
                        {"partial", std::move(partial)},
                        {"unread", std::move(unread)}});
}

std::string history_text(const decoder::History& history, const std::string& format) {
    Table table({"revision", "pet", "form", "change", "what"});
    for (const std::string& line : history.at_first) {
        table.add({history.first_revision, "", "", "at first", line});
    }
    for (const decoder::HistoryChange& change : history.changes) {
        table.add(
            {change.revision, change.pet.value_or(""), change.form.value_or(""), change.kind, change.text});
    }
    for (const auto& [revision, skipped] : history.partial) {
        table.add({revision, "", "", "partial read", "it left out " + skipped.describe()});
    }
    for (const auto& [revision, why] : history.unread) {
        table.add({revision, "", "", "not read", "its changes show at the next revision"});
    }
    if (format == "csv") {
        return table.render(format);
    }
    return fmt::format("{}{}\n", table.empty() ? "" : table.render(format) + '\n',
                       counted(history.changes.size(), "change"));
}

Exit run_history(const Arguments& arguments) {
    return_freed_memory_at_once();
    const decoder::History history = decoder::trace_history(
        {arguments.words(), given_build(arguments), given_read_options(arguments), given_pins(arguments)},
        {arguments.texts("pet"), given_ids<NpcId>(arguments, "npc"), given_ids<ItemId>(arguments, "item")});
    std::ranges::for_each(history.warnings, warn);
    if (const std::string& format = arguments.choice("format");
        history.unread.size() < arguments.words().size()) {
        print(format == "json" ? history_json(history) : history_text(history, format));
    }
    for (const auto& [revision, why] : history.unread) {
        complain(why);
    }
    return history.unread.empty() ? Exit::fine : Exit::trouble;
}

}  // namespace

Command history_command() {
    return {
        "history",
        "CACHE...",
        "Follow a pet, an NPC or an item through many revisions\nGive caches or claims files, oldest first. "
        "With no --pet, --npc or --item, it shows every change.",
        "heel history priv/claims.yaml sample-cache --pet beaver",
        with_cache_options({{"pet", "PET", "follow this pet, by key, name or item id", true},
                            {"npc", "ID", "follow this NPC id, whatever has it", true},
                            {"item", "ID", "follow this item id", true},
                            format_option({"table", "json", "csv", "markdown"}),
                            pins_option()}),
        run_history};
}

}  // namespace heel::cli
