#include "rates/audit.hpp"
#include "rates/odds/odds.hpp"
#include "service/http/call.hpp"

namespace heel::http {
namespace {

/// `rate` is another name for `pet`, which takes a typed rate too.
rates::Parameters parameters_of(const Call& call) {
    rates::Parameters parameters;
    for (const auto& [name, value] : call.target.query) {
        if (!parameters.emplace(name == "rate" ? "pet" : name, value).second) {
            fail("give a pet or a rate, not both");
        }
    }
    return parameters;
}

}  // namespace

Answer get_rates(const Call& call) {
    return failing_as<BadInput>([&] {
        return ok(
            rates::show_json(*call.host.rules()->reports.rates, rates::read_rate_query(parameters_of(call))));
    });
}

Answer get_odds(const Call& call) {
    const auto rules = call.host.rules();
    return failing_as<BadInput>([&] {
        return ok(rates::odds_json(*rules->reports.rates,
                                   rates::OddsQuestion::read(*rules->reports.rates, parameters_of(call))));
    });
}

Answer get_audit(const Call& call) {
    constexpr double alpha = 0.05;
    const rates::Tally tally = call.host.records().roll_counts();
    return ok(
        {{"alpha", alpha}, {"sources", tally.empty() ? json::array() : to_json(rates::audit(tally, alpha))}});
}

}  // namespace heel::http
