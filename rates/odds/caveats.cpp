#include "rates/odds/caveats.hpp"

#include <fmt/core.h>

#include "rates/table/formula.hpp"
#include "support/phrases.hpp"

namespace heel::rates {

std::string assumption(const Rate& rate, const Inputs& inputs) {
    if (!rate.formula || rate.formula->applies_to(inputs)) {
        return "";
    }
    return fmt::format("the figure is for {}, as {} was not given", rate.formula->figure_is_for,
                       quote(name_of(rate.formula->inputs.front())));
}

std::vector<std::string> uncertainties(const WorldRates& world, const Rate& rate,
                                       const RollContext& context) {
    const std::optional<Era>& era = world.table().era();
    std::vector<std::string> sentences;
    const auto add = [&](const Change& change, std::string_view after) {
        if (era->is_uncertain(change)) {
            sentences.push_back(fmt::format("{} {}, so on {} it may already have had {}.", change.what,
                                            change.when(), era->day(), after));
        }
    };
    for (const RateChange& entry : rate.changes) {
        add(entry.change, entry.after);
    }
    const bool might_apply = context.xp >= max_xp && rate.improves_at_200m();
    if (const Change* rule = era ? era->find("xp_200m") : nullptr;
        rule != nullptr && might_apply && !world.xp_200m_rule()) {
        add(*rule, "the 200M rule");
    }
    return sentences;
}

}  // namespace heel::rates
