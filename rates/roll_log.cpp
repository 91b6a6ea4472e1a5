#include "rates/roll_log.hpp"

#include <unordered_map>

#include "rates/caveats.hpp"
#include "rates/exact_chance.hpp"
#include "rates/experience.hpp"
#include "rates/formula.hpp"
#include "rates/query.hpp"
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
enum Field : std::uint8_t { source, level, xp, rolls, drops, first_input };
constexpr std::size_t field_count = first_input + input_names.size();
const std::vector<Column> columns = [] {
    std::vector<Column> all{{{"source"}},
                            {{"level"}, false},
                            {{"xp"}, false},
                            {{"rolls", "count", "kills", "kill count", "kc", "actions", "attempts"}, false},
                            {{"drops", "drop", "dropped"}}};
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

    void add(const Row& row) {
        Known& known = look_up(row[source].value_or(""));
        const RollCount count = count_of(row);
        total_rolls_ += count.rolls;
        if (total_rolls_ > max_rolls) {
            fail_as<BadInput>("more rolls in all than the limit of 10^15");
        }
        const Rate& rate = *known.rate;
        const Inputs inputs = inputs_of(row, rate, defaults_);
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

    RollLog take() && { return std::move(log_); }

private:
    struct Known {
        const WorldRates* world;
        const Rate* rate;
        std::map<std::int64_t, RollCount>* by_rate;
    };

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
        return known_[spelling_] = {&world, &rate, &log_.tally[rate.source]};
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
};

void read_csv(LineReader& lines, Adder& adder) {
    CsvReader csv(lines, columns);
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
            adder.add(row);
        } catch (const Error& error) {
            fail_as<BadInput>("{}:{}: {}", lines.path(), csv.line_number(), error.what());
        }
    }
}

class JsonRows {
public:
    /// The row points into this object, so it is valid only until the next call.
    Row read(const json::value& value) {
        if (!value.is_object()) {
            fail_as<BadInput>("expected one object a row");
        }
        Row row;
        for (const auto& member : value.get_object()) {
            const std::size_t field = field_of(member.key());
            if (field == field_count) {
                continue;
            }
            if (row[field]) {
                fail_as<BadInput>("{} is given twice", quote(columns[field].names.front()));
            }
            const json::value& cell = member.value();
            row[field] = texts_[field] = cell.is_string() ? std::string(trim(cell.get_string()))
                                         : cell.is_null() ? ""
                                                          : json_text(cell);
        }
        return row;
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

    std::unordered_map<std::string, std::size_t> fields_;
    std::array<std::string, field_count> texts_;
};

void read_json_lines(LineReader& lines, Adder& adder) {
    JsonRows rows;
    while (const std::optional<std::string_view> line = lines.next()) {
        try {
            if (!is_json_aside(*line)) {
                adder.add(rows.read(parse_json(*line)));
            }
        } catch (const Error& error) {
            fail_as<BadInput>("{}: {}", lines.place(), error.what());
        }
    }
}

/// A JSON array is parsed as one document, so its size is limited.
void read_json_array(LineReader& lines, Adder& adder) {
    std::string text;
    while (const std::optional<std::string_view> line = lines.next()) {
        text.append(is_json_aside(*line) ? "" : *line).append("\n");
        if (text.size() > max_document_bytes) {
            fail_as<BadInput>("{}: a JSON array may hold {} MiB; write one object a line instead",
                              lines.path(), max_document_bytes >> 20);
        }
    }
    const json::value array = within(lines.path(), [&] { return parse_json(text); });
    JsonRows rows;
    for (std::size_t i = 0; i < array.get_array().size(); ++i) {
        within(fmt::format("{}: row {}", lines.path(), i + 1), [&] { adder.add(rows.read(array.at(i))); });
    }
}

}  // namespace

RollLog read_roll_log(const std::filesystem::path& path, const WorldRates& world,
                      const std::function<const WorldRates&()>& for_later_sources, const Inputs& defaults) {
    LineReader lines(path, max_line_bytes);
    std::optional<std::string_view> first = lines.next();
    while (first && is_json_aside(*first)) {
        first = lines.next();
    }
    if (!first) {
        fail_as<BadInput>("{}: the log is empty", path.string());
    }
    const bool is_json =
        trim(*first).starts_with('{') || lower(path.extension().string()).starts_with(".json");
    const bool is_array = trim(*first) == "[" || trim(*first).starts_with("[{");
    const auto read = is_array ? read_json_array : is_json ? read_json_lines : read_csv;
    lines.put_back();
    Adder adder(world, for_later_sources, defaults);
    read(lines, adder);
    return std::move(adder).take();
}

}  // namespace heel::rates
