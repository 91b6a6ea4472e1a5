#include "cache/fetch/listing.hpp"

#include <algorithm>
#include <ranges>

#include <fmt/ranges.h>

#include "support/error.hpp"
#include "support/json.hpp"
#include "support/utf8.hpp"

namespace heel::cache::fetch {
namespace {

/// Returns null for a missing field, and for a `value` that is not an object.
const json::value& field(const json::value& value, std::string_view name) {
    static const json::value null;
    const json::value* found = value.is_object() ? value.get_object().if_contains(name) : nullptr;
    return found != nullptr ? *found : null;
}

bool is_ours(const json::value& entry) {
    const json::value& environment = field(entry, "environment");
    return field(entry, "scope") == "runescape" && field(entry, "game") == "oldschool" &&
           (environment.is_null() || environment == "live");
}

std::optional<bool> is_whole(const json::value& entry) {
    const json::value& groups = field(entry, "groups");
    const json::value& valid_groups = field(entry, "valid_groups");
    if (valid_groups != 0 && (groups.is_null() || valid_groups.is_null())) {
        return std::nullopt;
    }
    // A missing reference table hides its groups from the count.
    return valid_groups != 0 && valid_groups == groups &&
           field(entry, "valid_indexes") == field(entry, "indexes");
}

Listed read_entry(const json::value& entry) {
    if (!field(entry, "id").is_int64()) {
        fail("a listed cache has no id");
    }
    Listed listed{field(entry, "id").get_int64()};
    listed.whole = is_whole(entry);
    if (const json::string* timestamp = field(entry, "timestamp").if_string()) {
        listed.timestamp = *timestamp;
    }
    if (const json::array* builds = field(entry, "builds").if_array()) {
        for (const json::value& build : *builds) {
            if (const std::int64_t* major = field(build, "major").if_int64()) {
                listed.builds.push_back(*major);
            }
        }
    }
    return listed;
}

}  // namespace

std::string Listed::describe(std::optional<std::int64_t> build) const {
    const std::vector<std::int64_t> shown = build ? std::vector{*build} : builds;
    return fmt::format(
        "cache {} ({}, {})", id,
        shown.empty() ? "build unknown"
                      : fmt::format("build{} {}", shown.size() > 1 ? "s" : "", fmt::join(shown, " and ")),
        timestamp.empty() ? "undated" : printable(timestamp.substr(0, 10)));
}

bool Listed::is_of_build(std::int64_t build) const {
    return std::ranges::count(builds, build) > 0;
}

std::vector<Listed> parse_listing(std::string_view text) {
    const json::value document = parse_json(text);
    if (!document.is_array()) {
        fail("expected a list of caches");
    }
    std::vector<Listed> listing;
    for (const json::value& entry : document.get_array()) {
        if (is_ours(entry)) {
            listing.push_back(read_entry(entry));
        }
    }
    std::ranges::sort(listing, {},
                      [](const Listed& listed) { return std::tie(listed.timestamp, listed.id); });
    return listing;
}

std::vector<Listed> download_listing(Downloader& downloader) {
    std::vector<Listed> listing;
    if (!downloader.get("/caches.json", [&](ByteView body) { listing = parse_listing(as_text(body)); })) {
        fail("the server has no /caches.json, so it is not an OpenRS2 archive");
    }
    return listing;
}

std::vector<Listed> newest_first(std::span<const Listed> listing, std::optional<std::int64_t> build,
                                 const std::optional<std::string>& date) {
    std::vector<Listed> fitting;
    std::ranges::copy_if(
        std::views::reverse(listing), std::back_inserter(fitting), [&](const Listed& listed) {
            if (build) {
                return listed.is_of_build(*build);
            }
            return !listed.timestamp.empty() && (!date || listed.timestamp.substr(0, date->size()) <= *date);
        });
    if (fitting.empty()) {
        fail_as<BadInput>("the archive lists no Old School RuneScape cache {}",
                          build  ? fmt::format("of build {}", *build)
                          : date ? fmt::format("from {} or before", *date)
                                 : "with a date");
    }
    return fitting;
}

}  // namespace heel::cache::fetch
