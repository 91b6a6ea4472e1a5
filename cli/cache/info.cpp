#include "cli/cache/cache_options.hpp"
#include "cli/options.hpp"
#include "cli/output/output.hpp"
#include "cli/output/table.hpp"
#include "decoder/claims/families.hpp"
#include "support/text.hpp"

namespace heel::cli {
namespace {

Exit run_cache_info(const Arguments& arguments) {
    const std::string format = arguments.choice("format");
    const cache::Cache cache(arguments.words()[0]);
    const auto catalogue =
        decoder::Catalogue::read(cache, given_build(arguments), given_read_options(arguments));
    const decoder::Dialect& dialect = catalogue.npcs.dialect().dialect;
    std::ranges::for_each(catalogue.warnings(), warn);
    const auto roster = std::ranges::find(catalogue.item_enums, decoder::roster_enum, &decoder::Enum::id);
    const bool roster_is_unread = catalogue.enums.why_unreadable(decoder::roster_enum).has_value();
    decoder::Skipped unreadable;
    std::ranges::transform(catalogue.unreadable_npcs, std::back_inserter(unreadable.npcs),
                           &decoder::Unreadable::id);
    std::ranges::transform(catalogue.unreadable_items, std::back_inserter(unreadable.items),
                           &decoder::Unreadable::id);
    std::ranges::transform(catalogue.unreadable_enums, std::back_inserter(unreadable.enums),
                           &decoder::Unreadable::id);
    const json::object info{
        {"layout", cache.store().layout()},
        {"synthetic", catalogue.synthetic},
        {"dialect", dialect.builds()},
        {"follower_opcode", dialect.follower_is_122 ? 122 : 111},
        {"head_icons", dialect.head_icon_mask ? "mask" : "u16"},
        {"reason", catalogue.npcs.dialect().reason},
        {"fingerprint", catalogue.fingerprint()},
        {"npcs", catalogue.npcs.size()},
        {"items", catalogue.items.size()},
        {"enums", catalogue.enums.size()},
        {"internal_names", catalogue.npcs.has_internal_names() || catalogue.items.has_internal_names()},
        {"followers", catalogue.followers.size()},
        {"roster", roster_is_unread
                       ? json::value()
                       : to_json(roster != catalogue.item_enums.end() ? roster->items().size() : 0)},
        {"unreadable", to_json(unreadable)}};
    if (format == "json") {
        print(pretty_json(info));
        return Exit::fine;
    }
    Table table;
    for (const auto& field : info) {
        const json::value& value = field.value();
        if (value != false && field.key() != "unreadable") {
            table.add({replace_all(field.key(), "_", " "),
                       value.is_string() ? std::string(value.get_string()) : json_text(value)});
        }
    }
    print(table.render() + partial_read_line(unreadable));
    return Exit::fine;
}

}  // namespace

Command cache_info_command() {
    return {"cache info",
            "CACHE",
            "Show a cache's layout, its dialect and why, its fingerprint and counts",
            "heel cache info sample-cache",
            with_cache_options({format_option({"table", "json"})}),
            run_cache_info};
}

}  // namespace heel::cli
