#pragma once

#include "cli/output/table.hpp"
#include "rates/odds/counting.hpp"
#include "rates/odds/report.hpp"

/// What the `rates` commands print beside a figure.
namespace heel::cli {

/// "wiki2019 (2019-01-19), wikia_golem (undated)".
std::string dated_keys(const std::vector<rates::Citation>& sources);
/// Rows that say where a figure and its formula come from, and whether it is disputed.
void add_provenance_rows(Table& table, const rates::Rate& rate);
/// Rows for what the era leaves in doubt, and what differs today.
void add_caveat_rows(Table& table, const rates::WorldRates& world, const rates::Rate& rate,
                     const rates::RateQuery& query);
void add_assumed_rows(Table& table, const std::vector<rates::Assumed>& assumed);
/// A list under a heading, for an answer about several activities. Empty if nothing was assumed.
std::string assumed_text(const std::vector<rates::Assumed>& assumed);

/// "Rates of today (2026-11-08)." Empty under rules that have no eras.
std::string era_sentence(const rates::WorldRates& world);
/// The sentence, with a line break if there is one.
std::string era_line(const rates::WorldRates& world);
/// CSV gets a column for the era, and the other formats a sentence below.
std::string render_with_era(Table table, std::string_view format, const rates::WorldRates& world);

}  // namespace heel::cli
