#include "rates/luck/player_file.hpp"

#include "rates/luck/loot_log.hpp"
#include "rates/luck/runelite_profile.hpp"
#include "support/csv.hpp"
#include "support/error.hpp"
#include "support/from_json.hpp"
#include "support/numbers.hpp"
#include "support/phrases.hpp"
#include "support/text.hpp"

namespace heel::rates {
namespace {

struct HiscoresRow {
    std::string name;
    std::optional<std::int64_t> xp, score;
};
BOOST_DESCRIBE_STRUCT(HiscoresRow, (), (name, xp, score))

struct Hiscores {
    std::vector<HiscoresRow> skills, activities;
};
BOOST_DESCRIBE_STRUCT(Hiscores, (), (skills, activities))

struct LogItem {
    ItemId id{};
    bool obtained = false;
};
BOOST_DESCRIBE_STRUCT(LogItem, (), (id, obtained))

struct LogCount {
    std::string name;
    std::int64_t amount = -1;
};
BOOST_DESCRIBE_STRUCT(LogCount, (), (name, amount))

std::optional<std::int64_t> if_ranked(std::optional<std::int64_t> count) {
    return count >= 0 ? count : std::nullopt;
}

FileKind kind_of_json(const json::value& value) {
    const auto has = [&](std::string_view key) {
        return value.is_object() && value.get_object().contains(key);
    };
    if (has("skills") || has("activities")) {
        return FileKind::hiscores;
    }
    if (has("tabs")) {
        return FileKind::collection_log;
    }
    return has("name") && has("drops") && value.at("drops").is_array() ? FileKind::loot_log : FileKind::other;
}

RecognisedFile recognise_json(LineReader& lines, std::string_view first) {
    // A line of JSON Lines is whole, and the first of an indented document is not.
    if (std::string_view("{[,").find(first.back()) != std::string_view::npos) {
        json::value document = read_json_document(lines);
        const FileKind kind = kind_of_json(document);
        if (kind != FileKind::hiscores && kind != FileKind::collection_log) {
            fail_as<BadInput>(
                "{}: it is neither a hiscores reply nor a collection log, and a log has one object a line",
                lines.path());
        }
        return {kind, std::move(document)};
    }
    json::value value =
        within(lines.place(), [&] { return failing_as<BadInput>([&] { return parse_json(first); }); });
    const FileKind kind = kind_of_json(value);
    return {kind, std::move(value)};
}

PlayerFile read_hiscores(const json::value& document, const std::string& path) {
    const auto hiscores = from_json<Hiscores>(document);
    PlayerFile file;
    for (const HiscoresRow& skill : hiscores.skills) {
        file.rows.push_back({skill.name, path, if_ranked(skill.xp)});
    }
    for (const HiscoresRow& activity : hiscores.activities) {
        file.rows.push_back({activity.name, path, if_ranked(activity.score)});
    }
    return file;
}

/// "Kraken kills" gives "Kraken".
std::string without_what_is_counted(const std::string& name) {
    for (const std::string_view ending :
         {" kills", " completions", " completion count", " completed", " opened", " harvests"}) {
        if (lower(name).ends_with(ending)) {
            return name.substr(0, name.size() - ending.size());
        }
    }
    return name;
}

const json::object& object_called(const json::value& value, std::string_view name) {
    if (!value.is_object()) {
        fail("{} must be an object", quote(name));
    }
    return value.get_object();
}

void read_log_page(json::object page, const std::string& path, const PlayerFilter& filter, PlayerFile& file) {
    bool has_pet = false;
    for (const LogItem& item : from_json<std::vector<LogItem>>(page["items"])) {
        has_pet = has_pet || filter.pet_items.contains(item.id);
        // A page that has not been opened in the game shows nothing as obtained.
        if (filter.pet_items.contains(item.id) && (item.obtained || page["isUpdated"] != false)) {
            file.items[item.id] = file.items[item.id] || item.obtained;
        }
    }
    for (const LogCount& count : from_json<std::optional<std::vector<LogCount>>>(page["killCounts"])
                                     .value_or(std::vector<LogCount>())) {
        file.rows.push_back({.name = without_what_is_counted(count.name),
                             .place = path,
                             .count = if_ranked(count.amount),
                             .may_be_passed_over = !has_pet});
    }
}

PlayerFile read_collection_log(const json::value& document, const std::string& path,
                               const PlayerFilter& filter) {
    PlayerFile file;
    for (const auto& tab : object_called(document.at("tabs"), "tabs")) {
        for (const auto& page : object_called(tab.value(), tab.key())) {
            within(quote(page.key()),
                   [&] { read_log_page(object_called(page.value(), "a page"), path, filter, file); });
        }
    }
    return file;
}

std::optional<bool> read_pet_cell(std::string_view cell) {
    const auto is_among = [word = lower(cell)](std::initializer_list<std::string_view> words) {
        return std::ranges::count(words, word) > 0;
    };
    if (is_among({"", "-", "?"})) {
        return std::nullopt;
    }
    const bool yes = is_among({"yes", "y", "true", "1", "✓", "✔"});
    if (!yes && !is_among({"no", "n", "false", "0"})) {
        fail("the pet must be yes, no or blank, not {}", quote(cell));
    }
    return yes;
}

std::optional<std::int64_t> read_count_cell(std::string_view cell) {
    if (const std::optional<std::int64_t> whole = parse_cell_integer(cell); whole >= -1 || cell.empty()) {
        return if_ranked(whole);
    }
    return parse_amount("the count", cell, 0, max_player_count);
}

/// Lists the row as skipped, and returns false, if `read` fails.
bool try_row(const PlayerRow& row, PlayerFile& file, const std::function<void()>& read) {
    try {
        read();
        return true;
    } catch (const Error& error) {
        file.skipped.push_back({row.name, fmt::format("{}: {}{}", row.place, error.what(),
                                                      row.count ? "; only the row's count is taken" : "")});
        return false;
    }
}

PlayerFile read_sheet(LineReader& lines, const PlayerFilter& filter) {
    enum SheetColumn : std::uint8_t { boss, count, pet, pace, player };
    CsvReader csv(lines, {{{"boss", "source", "activity", "monster", "name"}},
                          {{"kc", "kill count", "kills", "count", "score"}},
                          {{"pet", "has pet", "got pet", "got it", "pet drop", "held", "obtained"}, false},
                          {{"per hour", "kills per hour", "kph"}, false},
                          {{"player", "account", "username", "rsn"}, false}});
    PlayerFile file;
    std::string wanted = filter.player;
    std::string whose;
    while (file.rows.size() + file.skipped.size() <= max_player_rows && csv.next_of_any_length()) {
        PlayerRow row{.name = tidy(csv.cell(boss)),
                      .place = fmt::format("{}:{}", lines.path(), csv.line_number()),
                      .author = Author::person};
        if (!try_row(row, file, [&] { csv.require_no_extra_cells(); })) {
            continue;
        }
        // A name may stand only in the first of a player's rows.
        whose = csv.cell(player).empty() ? whose : csv.cell(player);
        wanted = wanted.empty() ? whose : wanted;
        const bool is_anothers = csv.has(player) && match_key(whose) != match_key(wanted);
        if (csv.is_total() || (is_anothers && !filter.player.empty())) {
            continue;
        }
        if (is_anothers) {
            fail("{}:{}: it has rows of {} and of {}; name one with --player", lines.path(),
                 csv.line_number(), quote(wanted), quote(whose));
        }
        try_row(row, file, [&] {
            row.count = read_count_cell(csv.cell(count));
            file.rows.push_back(row);
            file.rows.back().has_pet = read_pet_cell(csv.cell(pet));
            if (!csv.cell(pace).empty()) {
                file.rows.back().per_hour = parse_positive("the pace", csv.cell(pace)).value();
            }
        });
    }
    if (!whose.empty() && file.rows.empty() && file.skipped.empty()) {
        fail("{}: it has no rows of {}", lines.path(), quote(wanted));
    }
    const auto any_row_says = [&](std::optional<bool> answer) {
        return std::ranges::count(file.rows, answer, &PlayerRow::has_pet) > 0;
    };
    file.marks_only_drops = any_row_says(true) && any_row_says(std::nullopt) && !any_row_says(false);
    if (file.marks_only_drops) {
        file.skipped.push_back(
            {"the blanks under " + quote(csv.heading(pet)),
             lines.path() + ": a blank means unknown; write no for a pet that is not held"});
    }
    return file;
}

PlayerFile read_one_file(const std::filesystem::path& path, const PlayerFilter& filter) {
    LineReader lines(path, max_document_bytes);
    const RecognisedFile file = recognise_file(lines);
    switch (file.kind) {
        case FileKind::hiscores:
            return within(lines.path(), [&] { return read_hiscores(file.document, path); });
        case FileKind::collection_log:
            return within(lines.path(), [&] { return read_collection_log(file.document, path, filter); });
        case FileKind::loot_log:
            return as_player_file(read_loot_log(lines, filter));
        case FileKind::profile:
            return read_runelite_profile(lines, filter);
        case FileKind::unnamed_hiscores:
            fail(
                "{}: this is the hiscores' index_lite.ws, whose rows have no names; save index_lite.json "
                "instead",
                lines.path());
        case FileKind::other:
            break;
    }
    if (!file.document.is_null()) {
        fail(
            "{}: it is JSON, but no hiscores reply, collection log or loot log; `heel rates audit` reads a "
            "server's log",
            lines.path());
    }
    return read_sheet(lines, filter);
}

}  // namespace

RecognisedFile recognise_file(LineReader& lines) {
    std::optional<std::string_view> line = lines.next();
    while (line && is_json_comment(*line)) {
        line = lines.next();
    }
    if (!line) {
        fail_as<BadInput>("{}: the file is empty", lines.path());
    }
    lines.put_back();
    const std::string_view first = trim(*line);
    if (first.starts_with('{')) {
        return recognise_json(lines, first);
    }
    if (lines.path().ends_with(".properties") || first.starts_with("#RuneLite") ||
        first.find(".rsprofile.") != std::string_view::npos) {
        return {FileKind::profile};
    }
    const std::vector<std::string> cells = split(first, ',');
    const bool is_rank_level_and_xp =
        cells.size() == 3 &&
        std::ranges::all_of(cells, [](const std::string& cell) { return parse_integer(cell).has_value(); });
    return {is_rank_level_and_xp ? FileKind::unnamed_hiscores : FileKind::other};
}

PlayerFilter::PlayerFilter(const RateTable& table, std::string its_player) : player(std::move(its_player)) {
    for (const RateTable* era : {&table, table.later()}) {
        for (const Rate& rate : era != nullptr ? std::span(era->rates()) : std::span<const Rate>()) {
            pet_items.insert(rate.item);
        }
    }
}

PlayerFile read_player_file(const std::filesystem::path& path, const PlayerFilter& filter) {
    return failing_as<BadInput>([&] {
        PlayerFile file = std::filesystem::is_directory(path) ? as_player_file(read_loot_folder(path, filter))
                                                              : read_one_file(path, filter);
        if (file.rows.size() + file.skipped.size() > max_player_rows) {
            fail("{}: it has more rows than the limit of {}", path.string(), grouped(max_player_rows));
        }
        return file;
    });
}

}  // namespace heel::rates
