#include "decoder/pet_table/columns.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <set>

#include "support/error.hpp"
#include "support/numbers.hpp"
#include "support/phrases.hpp"
#include "support/text.hpp"

namespace heel::decoder {
namespace {

/// How many of a table's columns are weighed against the cache. Any column can still be named.
constexpr std::size_t max_weighed_columns = 50;

/// One column of a table: the cell that it has in each row, or null.
struct Selection {
    std::string name;
    std::vector<const TableCell*> cells;

    std::optional<std::int64_t> number(std::size_t row) const {
        return cells[row] != nullptr ? cells[row]->number : std::nullopt;
    }
    bool is_empty() const { return std::ranges::count(cells, nullptr) == std::ssize(cells); }
    bool overlaps(const Selection& other) const {
        return std::ranges::mismatch(cells, other.cells, [](const TableCell* a, const TableCell* b) {
                   return a == nullptr || a != b;
               }).in1 != cells.end();
    }
};

Selection select_by_name(const RawTable& table, const Column& column, const std::string& file) {
    Selection selection;
    for (const TableRow& row : table.rows) {
        std::vector<std::string> names(row.cells.size());
        std::ranges::transform(row.cells, names.begin(), &TableCell::column);
        const auto index =
            within(fmt::format("{}:{}", file, row.line), [&] { return column.find_among(names); });
        selection.cells.push_back(index ? &row.cells[*index] : nullptr);
        if (index && selection.name.empty()) {
            selection.name = names[*index];
        }
    }
    return selection;
}

Selection select_by_position(const RawTable& table, std::size_t position) {
    Selection selection{fmt::format("{} {}", table.enum_name.empty() ? "column" : "argument", position)};
    for (const TableRow& row : table.rows) {
        selection.cells.push_back(position >= 1 && position <= row.cells.size() ? &row.cells[position - 1]
                                                                                : nullptr);
    }
    return selection;
}

/// The columns that hold any whole number: the named ones, and then by position those that have no name or
/// are in source code, where overloads may name one argument differently.
std::vector<Selection> numeric_columns(const RawTable& table) {
    std::vector<Selection> columns;
    std::set<std::size_t> positions;
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        for (const TableCell& cell : table.rows[row].cells) {
            auto column = std::ranges::find(columns, cell.column, &Selection::name);
            if (column == columns.end() && !cell.column.empty() && columns.size() < max_weighed_columns) {
                column =
                    columns.insert(column, {cell.column, std::vector<const TableCell*>(table.rows.size())});
            }
            if (column != columns.end()) {
                column->cells[row] = &cell;
            }
            if (const std::size_t position = &cell - table.rows[row].cells.data() + 1;
                position <= max_weighed_columns && (cell.column.empty() || !table.enum_name.empty())) {
                positions.insert(position);
            }
        }
    }
    for (const std::size_t position : positions) {
        columns.push_back(select_by_position(table, position));
    }
    std::erase_if(columns, [](const Selection& column) {
        return std::ranges::none_of(column.cells,
                                    [](const TableCell* cell) { return cell != nullptr && cell->number; });
    });
    return columns;
}

/// The ids of the claims, indexed for weighing a column.
class KnownIds {
public:
    explicit KnownIds(const Claims& claims) {
        const auto add = [&](std::optional<ItemId> item, std::optional<NpcId> follower,
                             std::optional<NpcId> twin) {
            if (item) {
                items_.insert(raw(*item));
            }
            if (follower) {
                followers_.insert(raw(*follower));
            }
            for (const std::optional<NpcId>& npc : {follower, twin}) {
                if (npc) {
                    item_of_npc_[raw(*npc)] = item ? raw(*item) : -1;
                }
            }
        };
        for (const Pet& pet : claims.pets) {
            for (const Form& form : pet.forms) {
                add(form.item, form.follower, form.twin);
            }
        }
        for (const OtherFollower& other : claims.other_followers) {
            add(other.item, other.npc, other.twin);
        }
    }

    std::size_t count_items(const Selection& column) const {
        std::size_t count = 0;
        for (std::size_t row = 0; row < column.cells.size(); ++row) {
            count += items_.count(column.number(row).value_or(-1));
        }
        return count;
    }

    /// The rows whose NPC belongs to the row's own item. A column of next forms holds followers too, but not
    /// these.
    std::size_t count_npcs(const Selection& column, const Selection& items, bool with_twins) const {
        std::size_t count = 0;
        for (std::size_t row = 0; row < column.cells.size(); ++row) {
            const auto owner = item_of_npc_.find(column.number(row).value_or(-1));
            count += owner != item_of_npc_.end() && owner->second == items.number(row) &&
                             (with_twins || followers_.contains(owner->first))
                         ? 1
                         : 0;
        }
        return count;
    }

private:
    std::set<std::int64_t> items_;
    std::set<std::int64_t> followers_;
    std::map<std::int64_t, std::int64_t> item_of_npc_;
};

using Score = std::function<std::size_t(const Selection&)>;

/// What differs between looking for the item and looking for the NPC.
struct Role {
    std::string_view noun;
    std::string_view flag;
    /// What a row that fits the cache holds.
    std::string_view fit;
    Column usual;
    const std::optional<std::string>& given;
    /// How many rows fit.
    Score count;
};

class ColumnChooser {
public:
    ColumnChooser(const RawTable& table, const std::string& file)
        : table_(table), file_(file), numeric_(numeric_columns(table)) {}

    /// Nothing if neither the user nor a usual name points to a column.
    std::optional<Selection> named(const Role& role) const {
        if (!role.given) {
            Selection usual = select_by_name(table_, role.usual, file_);
            return usual.is_empty() ? std::nullopt : std::optional(std::move(usual));
        }
        const auto position = parse_integer(*role.given);
        Selection given =
            position ? select_by_position(table_, *position) : select_by_name(table_, {{*role.given}}, file_);
        if (given.is_empty()) {
            fail("{}: {}: no row has a column {}{}", file_, role.flag, quote(*role.given), list_columns());
        }
        return given;
    }

    /// `taken` is the other role's column, if that is known.
    Selection choose(const Role& role, const std::optional<Selection>& taken, const Score& score,
                     PetTable& result, ColumnChoice& choice) const {
        const std::vector<const Selection*> best = best_columns(taken, score);
        const auto fits = [&](const Selection& column) {
            return fmt::format("it holds {} in {} of {}", role.fit, role.count(column),
                               counted(table_.rows.size(), "row"));
        };
        if (std::optional<Selection> column = named(role)) {
            choice = {column->name, role.given            ? fmt::format("{} says so", role.flag)
                                    : table_.is_plain_map ? "the file maps one id to the other"
                                                          : "its name says so"};
            if (!role.given && !best.empty() && score(*best.front()) > score(*column)) {
                result.warnings.push_back(fmt::format("{}: the {} may rather be {}, as {}; {} would take it",
                                                      file_, role.noun, quote(best.front()->name),
                                                      fits(*best.front()), role.flag));
            }
            return std::move(*column);
        }
        if (best.size() != 1) {
            fail("{}: neither the names nor the cache tell which column is the {}; give {}{}", file_,
                 role.noun, role.flag, list_columns());
        }
        choice = {best.front()->name,
                  score(*best.front()) > 0 ? fits(*best.front()) : "no other column holds numbers"};
        return *best.front();
    }

    std::size_t best_score(const Score& score) const {
        const std::vector<const Selection*> best = best_columns(std::nullopt, score);
        return best.empty() ? 0 : score(*best.front());
    }

private:
    /// Returns the columns with the highest score. A column that is there under both its name and its
    /// position counts once.
    std::vector<const Selection*> best_columns(const std::optional<Selection>& taken,
                                               const Score& score) const {
        std::vector<const Selection*> best;
        std::size_t highest = 0;
        for (const Selection& column : numeric_) {
            const std::size_t points = score(column);
            if ((taken && column.overlaps(*taken)) || points < highest) {
                continue;
            }
            if (std::exchange(highest, points) < points) {
                best.clear();
            }
            if (std::ranges::none_of(best, [&](const Selection* other) { return other->overlaps(column); })) {
                best.push_back(&column);
            }
        }
        return best;
    }

    std::string list_columns() const {
        std::vector<std::string> names(numeric_.size());
        std::ranges::transform(numeric_, names.begin(),
                               [](const Selection& column) { return quote(column.name); });
        return !names.empty() ? "; the columns with numbers are " + join(names, ", ")
               : table_.enum_name.empty()
                   ? "; no column holds a whole number"
                   : "; no argument is a number (--constants reads a file that defines symbols)";
    }

    const RawTable& table_;
    const std::string& file_;
    std::vector<Selection> numeric_;
};

const RawTable& choose_table(const std::vector<RawTable>& tables, const Score& count_items,
                             const std::string& file) {
    std::multimap<std::size_t, const RawTable*, std::greater<>> by_score;
    std::vector<std::string> names;
    for (const RawTable& table : tables) {
        by_score.emplace(ColumnChooser(table, file).best_score(count_items), &table);
        names.push_back(quote(table.enum_name));
    }
    if (by_score.count(by_score.begin()->first) > 1) {
        fail("{}: the cache does not tell which enum is the pet table; give --enum with one of {}", file,
             join(names, ", "));
    }
    return *by_score.begin()->second;
}

std::string why_no_id(const TableCell* cell, const Selection& column) {
    return cell == nullptr ? fmt::format("{} is missing", quote(column.name))
                           : fmt::format("expected a whole number for {}, found {}", quote(column.name),
                                         quote(cell->text));
}

}  // namespace

const Column& usual_item_column() {
    static const Column column{{"item", "item id", "pet item", "pet item id"}};
    return column;
}

const Column& usual_npc_column() {
    static const Column column{{"npc", "npc id", "follower", "follower id", "follower npc", "follower npc id",
                                "pet npc", "pet npc id"}};
    return column;
}

PetTable choose_columns(const std::vector<RawTable>& tables, const TableOptions& options,
                        const Claims& claims, const std::string& file) {
    const KnownIds known(claims);
    const Score count_items = [&](const Selection& column) { return known.count_items(column); };
    const RawTable& table = choose_table(tables, count_items, file);
    const ColumnChooser chooser(table, file);
    const auto pet_items_in = [&](const char* name) {
        return count_items(select_by_name(table, {{name}}, file));
    };
    const bool is_keyed_by_npc = table.is_plain_map && pet_items_in("value") > pet_items_in("key");
    Selection items;
    const Role item_role{
        "item",
        "--item-column",
        "a pet's item",
        table.is_plain_map ? Column{{is_keyed_by_npc ? "value" : "key"}} : usual_item_column(),
        options.item_column,
        count_items};
    const Role npc_role{"NPC",
                        "--npc-column",
                        "the item's follower or twin",
                        table.is_plain_map ? Column{{is_keyed_by_npc ? "key" : "value"}} : usual_npc_column(),
                        options.npc_column,
                        [&](const Selection& column) { return known.count_npcs(column, items, true); }};
    // A follower counts twice, or a table's column of twins would win as soon as one follower was wrong.
    const Score weigh_npcs = [&](const Selection& column) {
        return npc_role.count(column) + known.count_npcs(column, items, false);
    };

    PetTable result{table.enum_name};
    for (const RawTable& other : tables) {
        if (&other != &table && ColumnChooser(other, file).best_score(count_items) > 0) {
            result.warnings.push_back(
                fmt::format("{}: enum {} holds pet items too, and is checked only with --enum {}", file,
                            other.enum_name, other.enum_name));
        }
    }
    items = chooser.choose(item_role, chooser.named(npc_role), count_items, result, result.item);
    const Selection npcs = chooser.choose(npc_role, items, weigh_npcs, result, result.npc);
    if (items.overlaps(npcs)) {
        fail("{}: {} cannot be both the item and the NPC; give --item-column and --npc-column", file,
             quote(items.name));
    }
    for (std::size_t i = 0; i < table.rows.size(); ++i) {
        PetTableRow& row = result.rows.emplace_back(
            PetTableRow{table.rows[i].line, table.rows[i].constant, items.number(i), npcs.number(i)});
        if (!row.item || !row.npc) {
            row.fault = row.item ? why_no_id(npcs.cells[i], npcs) : why_no_id(items.cells[i], items);
            // Source code may work an id out in ways that heel cannot follow. In a data file it is a mistake.
            if (table.enum_name.empty()) {
                fail("{}:{}: {}", file, row.line, row.fault);
            }
            if (const TableCell* cell = (row.item ? npcs : items).cells[i];
                options.constant_files.empty() && cell != nullptr && lower(cell->text) != cell->text) {
                row.fault += "; --constants takes the file that defines it";
            }
        }
    }
    return result;
}

}  // namespace heel::decoder
