#pragma once

#include "rates/binomial.hpp"
#include "rates/chance/tally.hpp"
#include "support/json.hpp"

namespace heel::rates {

enum class Verdict : std::uint8_t { consistent, too_high, too_low, too_few };
BOOST_DESCRIBE_ENUM(Verdict, consistent, too_high, too_low, too_few)

struct EarlierFit {
    /// The last day of the earlier rate.
    std::string era;
    std::string rate;
    /// The log fits only if some of its rolls were made before the change and some after.
    bool is_partial = false;
};
BOOST_DESCRIBE_STRUCT(EarlierFit, (), (era, rate, is_partial))

/// docs/guides/auditing.md gives the method.
struct SourceAudit {
    std::string source;
    std::int64_t rolls = 0;
    double expected = 0;
    std::int64_t observed = 0;
    /// The interval for the drops that these rolls give on average. `expected` is outside it just when the
    /// source is flagged.
    std::pair<double, double> interval;
    /// Two-sided, and corrected for the number of sources. It stops at 1e-300; its logarithm does not, and is
    /// none for 0.
    double p_value = 1;
    std::optional<double> log10_p_value;
    /// With mixed rates, the most by which `p_value` can differ from the exact one. Otherwise 0.
    double error_bound = 0;
    Verdict verdict = Verdict::consistent;
    /// For `too_few`: how many rolls in all would be enough, unless the chance is below 1 in 10^15.
    std::optional<std::int64_t> rolls_needed;
    /// For a flagged source of a log, an earlier rate that would explain it.
    std::optional<EarlierFit> fits_earlier;

    bool is_flagged() const { return verdict == Verdict::too_high || verdict == Verdict::too_low; }
};
BOOST_DESCRIBE_STRUCT(SourceAudit, (),
                      (source, rolls, expected, observed, interval, p_value, log10_p_value, error_bound,
                       verdict, rolls_needed, fits_earlier))

/// An honest log has any source flagged with a chance of at most `alpha`. An Error if there are no rolls.
std::vector<SourceAudit> audit(const Tally& tally, double alpha);

}  // namespace heel::rates
