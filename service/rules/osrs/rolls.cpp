#include "service/rules/osrs/actor.hpp"
#include "support/phrases.hpp"

namespace heel::osrs {
namespace {

using rates::Rate;

Outcome check_rate(const Rate& rate, const Setup& setup) {
    if (!setup.rates.in_reach(rate)) {
        return Refusal{"out_of_reach", setup.rates.why_out_of_reach(rate)};
    }
    if (!setup.followable(rate.item)) {
        return Refusal{
            "out_of_reach",
            fmt::format("{} ({}) does not stand in this world: its claims have no follower for {}.",
                        rate.name, rate.source, rate.pet_name)};
    }
    if (!rate.base) {
        return Refusal{"no_rate", fmt::format("No rate is known for {} ({}), and heel does not guess one.",
                                              rate.name, rate.source)};
    }
    return std::nullopt;
}

/// Every check comes before the roll, because a lucky roll that was then refused would lose the pet.
Outcome check_source(const NamedSource& source, const Actor& actor) {
    if (Outcome refusal = check_can_receive(actor)) {
        return refusal;
    }
    if (source.rate == nullptr) {
        std::vector<std::string> known;
        for (const Rate& rate : actor.setup.rates.table().rates()) {
            known.push_back(rate.source);
        }
        return Refusal{"unknown_source", fmt::format("No source is called {}{}", quote(source.typed),
                                                     did_you_mean(source.typed, known))};
    }
    return check_rate(*source.rate, actor.setup);
}

/// `form` is what the pet arrives as, if it is one of that pet's; else it arrives as the roster's item.
void roll(const Actor& actor, const Rate& rate, const rates::Skiller& skiller = {}, std::int64_t count = 1,
          std::optional<ItemId> form = std::nullopt) {
    const std::int64_t hits =
        actor.context.roll_for_drops(rate.source, actor.setup.rates.one_in(rate, skiller), count);
    if (hits == 0) {
        return;
    }
    const decoder::PetForm ordinary = actor.setup.followable(rate.item);
    const decoder::PetForm special = actor.setup.followable(form.value_or(rate.item));
    for (std::int64_t hit = 0; hit < hits && (hit == 0 || actor.context.has_room_for_repeats()); ++hit) {
        receive(actor, special.pet == ordinary.pet ? special : ordinary);
    }
}

/// An account that is listed twice has its amounts added. A tie goes to the first listed.
const AccountId& top_damager(const std::vector<Damage>& damage) {
    std::map<AccountId, std::int64_t> totals;
    for (const Damage& hit : damage) {
        totals[hit.account] += hit.amount;
    }
    return std::ranges::max_element(damage, {}, [&](const Damage& hit) { return totals.at(hit.account); })
        ->account;
}

}  // namespace

Outcome handle(const ResolvedYield& yield, const Actor& actor) {
    if (Outcome refusal = check_source(yield.source, actor)) {
        return refusal;
    }
    const Rate& rate = *yield.source.rate;
    if (rate.moment ? yield.moment != rate.moment : yield.moment == rates::Moment::check_health) {
        return std::nullopt;
    }
    if (!actor.context.reserve_rolls(yield.count)) {
        return Refusal{"over_budget",
                       fmt::format("This tick has had its {} rolls. Send it again with a new id.",
                                   grouped(world::limits::rolls_a_tick))};
    }
    std::optional<ItemId> form = yield.rune_form;
    if (form) {
        transform_follower(actor, *form);
    } else if (const auto& runes = actor.setup.data.runes; yield.any_rune && !runes.empty()) {
        form = runes[actor.context.dice("colour").below(runes.size())].form;
    }
    roll(actor, rate, yield.skiller, yield.count, form);
    return std::nullopt;
}

Outcome handle(const ResolvedReward& reward, const Actor& actor) {
    if (Outcome refusal = check_source(reward.source, actor)) {
        return refusal;
    }
    roll(actor, *reward.source.rate);
    return std::nullopt;
}

Outcome handle(const Kill& kill, const Actor& actor) {
    const Rate* rate = actor.setup.rates.table().find(kill.npc, kill.on_task);
    if (rate == nullptr) {
        return std::nullopt;
    }
    if (Outcome refusal = check_rate(*rate, actor.setup)) {
        return refusal;
    }
    if (rate->trigger != rates::Trigger::kill || kill.damage.empty()) {
        return std::nullopt;
    }
    const Corpse corpse{rate->source, top_damager(kill.damage)};
    // A world that has its limit of timers rolls at once, so that no drop is lost.
    const bool can_wait = actor.context.has_room_for_timer();
    if ((kill.vanish_in == 0 || !can_wait) && vanish_corpse(corpse, actor)) {
        return std::nullopt;
    }
    if (!can_wait) {
        return need_state("free_slots");
    }
    actor.context.set_timer(std::max<world::Clock>(kill.vanish_in, 1), corpse);
    return std::nullopt;
}

bool vanish_corpse(const Corpse& corpse, const Actor& any) {
    const Actor winner = any.other(corpse.top_damager);
    // The data may have changed at a restart since the kill.
    const Rate* rate = any.setup.rates.table().find(corpse.source);
    if (!any.context.online(winner.id) || rate == nullptr || check_rate(*rate, any.setup)) {
        return true;
    }
    if (check_can_receive(winner)) {
        return false;
    }
    roll(winner, *rate);
    return true;
}

}  // namespace heel::osrs
