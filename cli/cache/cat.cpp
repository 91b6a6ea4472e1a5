#include "cache/cache.hpp"
#include "cli/command.hpp"
#include "cli/output/output.hpp"
#include "support/error.hpp"
#include "support/ids.hpp"

namespace heel::cli {
namespace {

Exit run_cache_cat(const Arguments& arguments) {
    const auto archive =
        static_cast<int>(to_integer("ARCHIVE", arguments.words()[1], 0, cache::table_archive));
    const auto group = static_cast<int>(to_integer("GROUP", arguments.words()[2], 0, max_id));
    const std::optional<std::string> file = arguments.word(3);
    if (file && (arguments.has("raw") || archive == cache::table_archive)) {
        fail("FILE goes with neither --raw nor archive {}: those are whole groups", cache::table_archive);
    }
    const cache::Cache cache(arguments.words()[0]);
    if (!file) {
        print(cache::as_text(arguments.has("raw") ? cache.stored(archive, group)
                                                  : cache.plain(archive, group)));
        return Exit::fine;
    }
    const cache::Group files = cache.group(archive, group);
    const std::optional<cache::ByteView> bytes =
        files.find(static_cast<int>(to_integer("FILE", *file, 0, max_id)));
    if (!bytes) {
        fail("{}: the group has no file {}", cache.place(archive, group), *file);
    }
    print(cache::as_text(*bytes));
    return Exit::fine;
}

}  // namespace

Command cache_cat_command() {
    return {"cache cat",
            "CACHE ARCHIVE GROUP [FILE]",
            "Write the plain bytes of a group, or of one file in it",
            "heel cache cat sample-cache 2 9 6724 | od -c",
            {{"raw", "", "the bytes as stored, unchecked; needs no reference table"}},
            run_cache_cat};
}

}  // namespace heel::cli
