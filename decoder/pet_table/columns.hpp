#pragma once

#include "decoder/claims/claims.hpp"
#include "decoder/pet_table/table.hpp"
#include "support/csv.hpp"

namespace heel::decoder {

/// The names by which a column is known at once.
const Column& usual_item_column();
const Column& usual_npc_column();

/// One pairing that a server's table makes. Only a row of source code can lack an id.
struct PetTableRow {
    std::size_t line = 0;
    std::string constant;
    std::optional<std::int64_t> item, npc;
    /// Why an id is absent.
    std::string fault;
};

struct ColumnChoice {
    /// The column's name, or "argument N" if it has none.
    std::string column;
    std::string why;
};
BOOST_DESCRIBE_STRUCT(ColumnChoice, (), (column, why))

struct PetTable {
    /// Empty unless the table is an enum.
    std::string enum_name;
    ColumnChoice item, npc;
    std::vector<PetTableRow> rows;
    /// About a column that the cache fits better than the one that was taken.
    std::vector<std::string> warnings;
};

/// Picks the table, if there are several, and its two columns: by the options, by their names, or by which
/// hold the ids of `claims`. An Error that names `file` if nothing tells, or if a data file has a row with no
/// id.
PetTable choose_columns(const std::vector<RawTable>& tables, const TableOptions& options,
                        const Claims& claims, const std::string& file);

/// No definition has a negative id, so that is what a number out of range becomes.
template <class Id>
Id as_id(std::int64_t number) {
    return static_cast<Id>(number >= 0 && number <= max_id ? number : -1);
}

}  // namespace heel::decoder
