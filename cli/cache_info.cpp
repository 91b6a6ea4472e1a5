#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/table.hpp"
#include "decoder/families.hpp"
#include "support/text.hpp"

namespace heel::cli {
namespace {

Exit run_cache_info(const Arguments& arguments) {
    const std::string format = arguments.choice("format");
    const cache::Cache cache(arguments.words()[0]);
    const auto catalogue = decoder::Catalogue::read(cache, given_build(arguments));
    const decoder::Dialect& dialect = catalogue.npcs.dialect().dialect;
    const std::optional<decoder::Enum> roster = catalogue.enums.find(decoder::roster_enum);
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
        {"roster", roster ? roster->items().size() : 0}};
    if (format == "json") {
        print(pretty_json(info));
        return Exit::fine;
    }
    Table table;
    for (const auto& field : info) {
        const json::value& value = field.value();
        if (value != false) {
            table.add({replace_all(field.key(), "_", " "),
                       value.is_string() ? std::string(value.get_string()) : json_text(value)});
        }
    }
    print(table.render());
    return Exit::fine;
}

}  // namespace

Command cache_info_command() {
    return {"cache info",
            "CACHE",
            "Show a cache's layout, its dialect and why, its fingerprint and counts",
            "heel cache info sample-cache",
            {format_option({"table", "json"}), build_option()},
            run_cache_info};
}

}  // namespace heel::cli
