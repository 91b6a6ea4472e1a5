#include "rates/roll_log.hpp"

#include <unordered_map>

#include "rates/caveats.hpp"
#include "rates/exact_chance.hpp"
#include "rates/experience.hpp"
#include "rates/formula.hpp"
#include "rates/loot_log.hpp"
#include "rates/query.hpp"
#include "rates/running_counts.hpp"
#include "support/csv.hpp"
#include "support/error.hpp"
#include "support/numbers.hpp"
#include "support/phrases.hpp"
#include "support/text.hpp"

namespace heel::rates {
namespace {

constexpr std::size_t max_line_bytes = std::size_t{1} << 20;
/// Only this many spellings of sources and keys are cached, so that memory stays flat whatever the log holds.
constexpr std::size_t most_remembered = 4096;

/// A column for each Input follows these.
enum Field : std::uint8_t { source, level, xp, rolls, drops, player, first_input };
constexpr std::size_t field_count = first_input + input_names.size();
const std::vector<Column> columns = [] {
    std::vector<Column> all{
        {{"source"}},
        {{"level"}, false},
        {{"xp"}, false},
        {{"rolls", "count", "kills", "kill count", "kc", "actions", "attempts", "raids", "games"}, false},
        {{"drops", "drop", "dropped"}},
        {{"player", "account", "username", "user", "rsn"}, false}};
    for (const std::string_view name : input_names) {
        all.push_back({{std::string(name)}, false});
    }
    return all;
}();
/// A missing column has no value, because an absent "rolls" means one roll and an empty one is a mistake.
using Row = std::array<std::optional<std::string_view>, field_count>;

std::optional<std::int64_t> number(const Row& row, Field field, std::int64_t least, std::int64_t most) {
    const std::string_view cell = row[field].value_or("");
    if (cell.empty()) {
        return std::nullopt;
    }
    const std::optional<std::int64_t> value = parse_cell_integer(cell);
    if (!value || *value < least || *value > most) {
        fail_as<BadInput>("{} must be a whole number from {} to {}, not {}{}",
                          quote(columns[field].names.front()), least, grouped(most), quote(cell),
                          ambiguity_hint(cell));
    }
    return value;
}

RollCount count_of(const Row& row) {
    const std::optional<std::int64_t> stated = number(row, rolls, 0, max_rolls);
    if (!stated && row[rolls]) {
        fail_as<BadInput>("\"rolls\" is empty");
    }
    const std::string_view cell = row[drops].value_or("");
    const bool yes = equal_ignoring_case(cell, "true") || equal_ignoring_case(cell, "yes");
    const bool no = equal_ignoring_case(cell, "false") || equal_ignoring_case(cell, "no");
    const std::optional<std::int64_t> observed =
        yes || no ? std::optional<std::int64_t>(yes ? 1 : 0) : number(row, drops, 0, max_rolls);
    if (!observed) {
        fail_as<BadInput>("\"drops\" is missing; write 0 for none");
    }
    const RollCount count{stated.value_or(1), *observed};
    if (count.drops > count.rolls) {
        fail_as<BadInput>("more drops ({}) than rolls ({}){}", grouped(count.drops), grouped(count.rolls),
                          stated ? "" : "; with no \"rolls\", a row is one roll");
    }
    return count;
}

/// A column that the source does not take is not read, as a log may use its name for something else.
Inputs inputs_of(const Row& row, const Rate& rate, Inputs inputs) {
    for (std::size_t i = 0; i < input_names.size(); ++i) {
        const auto input = static_cast<Input>(i);
        if (const std::string_view cell = row.at(first_input + i).value_or("");
            !cell.empty() && (input == Input::boost || (rate.formula && rate.formula->takes(input)))) {
            inputs[input] = parse_input(input, cell);
        }
    }
    return inputs;
}

const Rate& source_called(const RateTable& table, std::string_view typed) {
    if (const Rate* rate = table.find(typed)) {
        return *rate;
    }
    if (table.select(typed).empty()) {
        throw BadInput(typed.empty() ? "\"source\" is missing" : table.no_such(typed));
    }
    const std::vector<const Rate*> meant = choose_whole_rates(table, {std::string(typed)});
    if (meant.size() > 1) {
        fail_as<BadInput>("{} can mean {} sources; name one, such as {}", quote(typed), meant.size(),
                          meant.front()->source);
    }
    return *meant.front();
}

class Adder {
public:
    Adder(const WorldRates& world, const std::function<const WorldRates&()>& for_later_sources,
          const Inputs& defaults)
        : world_(world), for_later_sources_(for_later_sources), defaults_(defaults) {}

    /// What the log calls its column of rolls, which tells what is counted there.
    void set_heading(std::string_view heading) {
        heading_ = heading;
        counts_rolls_ = squash(heading) == "rolls";
    }

    void add(const Row& row, std::size_t line) {
        Known& known = look_up(row[source].value_or(""));
        const RollCount count = count_of(row);
        if (row[rolls] && !counts_rolls_) {
            running_.add(fmt::format("{} {}", known.rate->source, row[player].value_or("")), count.rolls,
                         line);
        }
        total_rolls_ += count.rolls;
        if (total_rolls_ > max_rolls) {
            fail_as<BadInput>("more rolls in all than the limit of 10^15");
        }
        const Rate& rate = *known.rate;
        const Inputs inputs = inputs_of(row, rate, defaults_);
        if (known.activity != nullptr) {
            check_unit(row, known, inputs);
        }
        const ExactChance chance = exact_chance(*known.world, rate, skiller_of(row, rate), inputs);
        if (!chance.is_zero()) {
            (*known.by_rate)[chance.tally_key()] += chance.tally_count(count.rolls, count.drops);
        } else if (count.drops > 0) {
            fail_as<BadInput>("it has a drop, but with {}, {} does not roll", describe(inputs), rate.source);
        }
        if (rate.formula && !rate.formula->applies_to(inputs) && !log_.assumed.contains(rate.source)) {
            log_.assumed[rate.source] = assumption(rate, inputs);
        }
        log_.single_rolls += row[rolls] ? 0 : 1;
    }

    RollLog take(const std::string& path) && {
        const std::string heading = squash(heading_);
        running_.check(path, heading_, heading != "kc" && heading != "killcount");
        return std::move(log_);
    }

private:
    struct Known {
        const WorldRates* world;
        const Rate* rate;
        std::map<std::int64_t, RollCount>* by_rate;
        /// Null unless players count it in something other than its rolls.
        const Activity* activity;
    };

    void check_unit(const Row& row, const Known& known, const Inputs& inputs) const {
        const Rate& rate = *known.rate;
        // A server logs a request by its source's key, and that request's `count` is of rolls.
        const bool is_by_key = row[source]->find('/') != std::string_view::npos;
        const bool is_in_rolls =
            row[rolls] ? counts_rolls_ || (is_by_key && squash(heading_) == "count") : is_by_key;
        if (is_in_rolls || (rate.formula && rate.formula->applies_to(inputs))) {
            return;
        }
        const std::string input = rate.formula ? std::string(name_of(rate.formula->inputs.front())) : "";
        fail_as<BadInput>(
            "players count {} by the {}, but its rate is for one {}. {}ive the number of {} in a column "
            "called \"rolls\"",
            known.activity->name, known.activity->counts, rate.per,
            input.empty() ? "G" : fmt::format("Give a column \"{0}\" or --with {0}=N, or g", input),
            plural(rate.per));
    }

    Known& look_up(std::string_view typed) {
        spelling_ = typed;
        if (const auto found = known_.find(spelling_); found != known_.end()) {
            return found->second;
        }
        const RateTable& table = world_.table();
        const bool is_later = for_later_sources_ && table.later() != nullptr && table.select(typed).empty() &&
                              !table.later()->select(typed).empty();
        const WorldRates& world = is_later ? for_later_sources_() : world_;
        const Rate& rate = source_called(world.table(), typed);
        if (is_later) {
            log_.later_sources.insert(rate.source);
        }
        if (known_.size() == most_remembered) {
            known_.clear();
        }
        const Activity* activity = table.activities().find(
            typed.find('/') != std::string_view::npos ? rate.name : typed, Author::person);
        if (activity == nullptr && table.find(typed) == nullptr) {
            activity = table.activities().find(rate.name, Author::game);
        }
        return known_[spelling_] = {&world, &rate, &log_.tally[rate.source],
                                    activity != nullptr && !activity->counts.empty() ? activity : nullptr};
    }

    static Skiller skiller_of(const Row& row, const Rate& rate) {
        if (rate.trigger != Trigger::yield) {
            // Logs put 0 or a combat level in the level column of a boss's row.
            return {.xp = rate.xp_200m.value_or(false) ? number(row, xp, 0, max_rolls).value_or(0) : 0};
        }
        const std::optional<std::int64_t> stated_level = number(row, level, min_level, max_level);
        const std::optional<std::int64_t> stated_xp = number(row, xp, 0, max_rolls);
        if (rate.by_level && !stated_level && !stated_xp) {
            fail_as<BadInput>("\"level\" is missing, and the rate of {} depends on it", rate.source);
        }
        return {stated_level ? static_cast<int>(*stated_level) : level_at(stated_xp.value_or(0)),
                stated_xp.value_or(0)};
    }

    const WorldRates& world_;
    const std::function<const WorldRates&()>& for_later_sources_;
    const Inputs& defaults_;
    RollLog log_;
    std::unordered_map<std::string, Known> known_;
    std::string spelling_;
    std::int64_t total_rolls_ = 0;
    std::string heading_;
    bool counts_rolls_ = false;
    RunningCounts running_;
};

void read_csv(LineReader& lines, Adder& adder) {
    CsvReader csv(lines, columns);
    adder.set_heading(csv.has(rolls) ? csv.heading(rolls) : "");
    while (csv.next()) {
        // A player may be called Total too, but that row goes on to name a source.
        if (csv.is_total() && (csv.is_first(source) || csv.cell(source).empty())) {
            continue;
        }
        Row row;
        for (std::size_t field = 0; field < row.size(); ++field) {
            row[field] = csv.has(field) ? std::optional(csv.cell(field)) : std::nullopt;
        }
        try {
            adder.add(row, csv.line_number());
        } catch (const Error& error) {
            fail_as<BadInput>("{}:{}: {}", lines.path(), csv.line_number(), error.what());
        }
    }
}

class JsonRows {
public:
    explicit JsonRows(Adder& adder) : adder_(adder) {}

    void add(const json::value& value, std::size_t line) {
        if (!value.is_object()) {
            fail_as<BadInput>("expected one object a row");
        }
        Row row;
        for (const auto& member : value.get_object()) {
            const std::size_t field = field_of(member.key());
            if (field == field_count) {
                continue;
            }
            if (field == rolls && member.key() != heading_) {
                adder_.set_heading(heading_ = member.key());
            }
            if (row[field] && field != player) {
                fail_as<BadInput>("{} is given twice", quote(columns[field].names.front()));
            }
            const json::value& cell = member.value();
            row[field] = texts_[field] = cell.is_string() ? std::string(trim(cell.get_string()))
                                         : cell.is_null() ? ""
                                                          : json_text(cell);
        }
        adder_.add(row, line);
    }

private:
    std::size_t field_of(const std::string& key) {
        if (fields_.size() == most_remembered) {
            fields_.clear();
        }
        const auto [entry, fresh] = fields_.try_emplace(key);
        if (fresh) {
            entry->second =
                std::ranges::find_if(
                    columns, [&](const Column& column) { return column.find_among({key}).has_value(); }) -
                columns.begin();
        }
        return entry->second;
    }

    Adder& adder_;
    std::string heading_;
    std::unordered_map<std::string, std::size_t> fields_;
    std::array<std::string, field_count> texts_;
};

void read_json_lines(LineReader& lines, Adder& adder) {
    JsonRows rows(adder);
    while (const std::optional<std::string_view> line = lines.next()) {
        try {
            if (!is_json_aside(*line)) {
                rows.add(parse_json(*line), lines.line_number());
            }
        } catch (const Error& error) {
            fail_as<BadInput>("{}: {}", lines.place(), error.what());
        }
    }
}

void read_json_array(LineReader& lines, Adder& adder) {
    const json::value array = read_json_document(lines);
    JsonRows rows(adder);
    for (std::size_t i = 0; i < array.get_array().size(); ++i) {
        within(fmt::format("{}: row {}", lines.path(), i + 1), [&] { rows.add(array.at(i), i + 1); });
    }
}

/// Returns the names that have no pet, which a player's folder is full of.
std::vector<std::string> add_loot(const LootLog& loot, const RateTable& table, Adder& adder) {
    if (!loot.skipped.empty()) {
        throw BadInput(loot.skipped.front().why);
    }
    std::vector<std::string> passed_over;
    adder.set_heading("kills");
    for (const auto& entry : loot.kills) {
        const LoggedKills& logged = entry.second;
        const std::optional<Activity> activity = activity_called(table, entry.first, Author::game);
        const Rate* rate = activity ? table.find(activity->source) : nullptr;
        rate = rate == nullptr && activity && table.later() != nullptr ? table.later()->find(activity->source)
                                                                       : rate;
        // The pet of an exchange is not among the loot of the kill that led to it.
        const Rate* exchange = activity ? table.find(activity->exchange) : nullptr;
        if (rate == nullptr || rate->by_level || activity->rolls_each ||
            (exchange != nullptr && !exchange->step_of.empty())) {
            passed_over.push_back(entry.first);
            continue;
        }
        const std::string kills = std::to_string(logged.kills);
        const std::string pets =
            std::to_string(logged.pets.contains(rate->item) ? logged.pets.at(rate->item) : 0);
        Row row;
        row[source] = entry.first;
        row[rolls] = kills;
        row[drops] = pets;
        within(logged.place, [&] { adder.add(row, 0); });
    }
    return passed_over;
}

void read_rows(LineReader& lines, Adder& adder) {
    const std::string_view first = trim(lines.next().value());
    const bool is_json = first.starts_with('{') ||
                         lower(std::filesystem::path(lines.path()).extension().string()).starts_with(".json");
    const auto read = first == "[" || first.starts_with("[{") ? read_json_array
                      : is_json                               ? read_json_lines
                                                              : read_csv;
    lines.put_back();
    read(lines, adder);
}

}  // namespace

RollLog read_roll_log(const std::filesystem::path& path, const WorldRates& world,
                      const std::function<const WorldRates&()>& for_later_sources, const Inputs& defaults) {
    Adder adder(world, for_later_sources, defaults);
    const PlayerFilter filter(world.table(), "");
    std::optional<LootLog> loot;
    if (std::filesystem::is_directory(path)) {
        loot = read_loot_folder(path, filter);
    } else {
        LineReader lines(path, max_line_bytes);
        const FileKind kind = recognise_file(lines).kind;
        if (kind == FileKind::other) {
            read_rows(lines, adder);
        } else if (kind == FileKind::loot_log) {
            loot = read_loot_log(lines, filter);
        } else {
            fail_as<BadInput>(
                "{}: this is {}, which does not say how often a pet dropped; `heel rates luck` reads {}",
                path.string(),
                kind == FileKind::profile          ? "a RuneLite profile"
                : kind == FileKind::collection_log ? "a collection log"
                                                   : "a hiscores reply",
                kind == FileKind::unnamed_hiscores ? "its JSON form" : "it");
        }
    }
    std::vector<std::string> passed_over =
        loot ? add_loot(*loot, world.table(), adder) : std::vector<std::string>();
    RollLog log = std::move(adder).take(path);
    log.passed_over = std::move(passed_over);
    return log;
}

}  // namespace heel::rates
