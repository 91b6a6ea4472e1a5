#pragma once

#include "cli/table.hpp"
#include "rates/report.hpp"

/// What the `rates` commands print beside a figure.
namespace heel::cli {

/// "wiki2019 (2019-01-19), wikia_golem (undated)".
std::string dated_keys(const std::vector<rates::Citation>& sources);
/// Rows that say where a figure and its formula come from, and whether it is disputed.
void add_provenance_rows(Table& table, const rates::Rate& rate);
/// Rows for what was assumed, what the era leaves in doubt, and what differs today.
void add_caveat_rows(Table& table, const rates::WorldRates& world, const rates::Rate& rate,
                     const rates::RateQuery& query);

}  // namespace heel::cli
