#include "rates/audit.hpp"

#include <cmath>

#include "support/error.hpp"

namespace heel::rates {
namespace {

using ByRate = std::map<std::int64_t, RollCount>;

/// A source's rolls, taken as if all were at their mean chance.
struct Pooled {
    RollCount count;
    Chance chance;
    /// Ehm's bound (1991) on how far that moves the probability of any set of outcomes.
    double distance = 0;
};

Pooled pool(const ByRate& by_rate) {
    Pooled pooled;
    long double expected = 0;
    for (const auto& [one_in, count] : by_rate) {
        pooled.count += count;
        expected +=
            static_cast<long double>(count.rolls) / static_cast<long double>(one_in) + count.deviation;
    }
    const auto rolls = static_cast<long double>(pooled.count.rolls);
    const bool is_whole = by_rate.size() == 1 && pooled.count.squared_deviation == 0;
    // A chance below 1 in 10^12 is counted as a deviation from that, and may be lost to rounding.
    constexpr long double least_chance = 1e-30L;
    pooled.chance = is_whole ? Chance::one_in(by_rate.begin()->first)
                             : Chance{std::clamp(expected, rolls * least_chance, rolls), rolls};

    const long double mean = pooled.chance.value();
    long double spread = 0;
    for (const auto& [one_in, count] : by_rate) {
        const long double offset = Chance::one_in(one_in).value() - mean;
        spread += count.squared_deviation + 2 * offset * count.deviation +
                  static_cast<long double>(count.rolls) * offset * offset;
    }
    // Rolls at one fraction have no spread, but its terms cancel only to within their rounding.
    const bool is_mixed = spread > 1e-9 * pooled.count.squared_deviation;
    pooled.distance = is_mixed ? static_cast<double>(spread / ((rolls + 1) * mean * (1 - mean))) : 0;
    return pooled;
}

/// Whether a halved rate and a doubled one would each more likely than not be flagged.
bool would_notice(std::int64_t rolls, double chance, double alpha) {
    constexpr double plenty_of_drops = 5'000;
    return static_cast<double>(rolls) * chance > plenty_of_drops ||
           (power(rolls, chance, chance / 2, alpha) >= 0.5 &&
            (chance > 0.5 || power(rolls, chance, 2 * chance, alpha) >= 0.5));
}

std::int64_t rolls_to_notice(std::int64_t too_few, double chance, double alpha) {
    std::int64_t enough = std::max(2 * too_few, static_cast<std::int64_t>(1 / chance));
    for (; !would_notice(enough, chance, alpha); enough *= 2) {
        too_few = enough;
    }
    while (enough - too_few > std::max<std::int64_t>(1, enough / 1000)) {
        const std::int64_t middle = too_few + (enough - too_few) / 2;
        (would_notice(middle, chance, alpha) ? enough : too_few) = middle;
    }
    return enough;
}

SourceAudit audit_source(const std::string& source, const Pooled& pooled, double sources, double alpha) {
    const std::int64_t rolls = pooled.count.rolls;
    const std::int64_t drops = pooled.count.drops;
    const auto chance = static_cast<double>(pooled.chance.value());
    const Binomial binomial(rolls, pooled.chance);
    const long double log_low = binomial.at_most(drops).log;
    const long double log_high = binomial.at_least(drops).log;
    // Twice the smaller tail, times the number of sources (Bonferroni).
    const Probability p = Probability::from_log(std::min(log_low, log_high) + std::log(2 * sources));
    const Interval interval = exact_interval(rolls, drops, alpha / sources);

    SourceAudit result{
        source,
        rolls,
        static_cast<double>(rolls * pooled.chance.wins / pooled.chance.out_of),
        drops,
        {interval.low * static_cast<double>(rolls), interval.high * static_cast<double>(rolls)},
        p.value().value_or(1e-300),
        p.log10(),
        std::min(1.0, 2 * sources * pooled.distance)};
    if (result.p_value <= alpha) {
        result.verdict = log_high < log_low ? Verdict::too_high : Verdict::too_low;
    } else if (!would_notice(rolls, chance, alpha / sources)) {
        result.verdict = Verdict::too_few;
        if (chance * max_rolls >= 1) {
            result.rolls_needed = rolls_to_notice(rolls, chance, alpha / sources);
        }
    }
    return result;
}

}  // namespace

std::vector<SourceAudit> audit(const Tally& tally, double alpha) {
    std::map<std::string, Pooled> rolled;
    for (auto [source, by_rate] : tally) {
        std::erase_if(by_rate, [](const auto& entry) { return entry.second.rolls == 0; });
        if (!by_rate.empty()) {
            rolled[source] = pool(by_rate);
        }
    }
    if (rolled.empty()) {
        fail("there are no rolls to audit");
    }
    std::vector<SourceAudit> audits;
    audits.reserve(rolled.size());
    for (const auto& [source, pooled] : rolled) {
        audits.push_back(audit_source(source, pooled, static_cast<double>(rolled.size()), alpha));
    }
    return audits;
}

}  // namespace heel::rates
