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

/// All of it comes before the roll. Were a lucky roll refused, the pet would be gone with the request's id.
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
        actor.turn.roll_for_drops(rate.source, actor.setup.rates.one_in(rate, skiller), count);
    if (hits == 0) {
        return;
    }
    const decoder::PetForm ordinary = actor.setup.followable(rate.item);
    const decoder::PetForm special = actor.setup.followable(form.value_or(rate.item));
    for (std::int64_t hit = 0; hit < hits && (hit == 0 || actor.turn.has_room_for_repeats()); ++hit) {
        receive(actor, special.pet == ordinary.pet ? special : ordinary);
    }
}

}  // namespace

Outcome handle(const Yield& yield, const Actor& actor) {
    if (Outcome refusal = check_source(yield.source, actor)) {
        return refusal;
    }
    const Rate& rate = *yield.source.rate;
    if (rate.moment ? yield.moment != rate.moment : yield.moment == rates::Moment::check_health) {
        return std::nullopt;
    }
    std::optional<ItemId> form = yield.rune_form;
    if (form) {
        transform_follower(actor, *form);
    } else if (const auto& runes = actor.setup.data.runes; yield.any_rune && !runes.empty()) {
        form = runes[actor.turn.dice("colour").below(runes.size())].form;
    }
    roll(actor, rate, yield.skiller, yield.count, form);
    return std::nullopt;
}

Outcome handle(const Reward& reward, const Actor& actor) {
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
    if (rate->trigger != rates::Trigger::kill || !kill.top_damager) {
        return std::nullopt;
    }
    json::value corpse{{"format", 1}, {"source", rate->source}, {"top_damager", kill.top_damager->text}};
    if (kill.vanish_in > 0 || !vanish_corpse(corpse, actor.setup, actor.turn)) {
        actor.turn.set_timer(std::max<world::Clock>(kill.vanish_in, 1), std::move(corpse));
    }
    return std::nullopt;
}

bool vanish_corpse(const json::value& corpse, const Setup& setup, world::Turn& turn) {
    world::Fields fields(corpse);
    const Actor winner{setup, turn, {fields.text("top_damager")}};
    // The data may have changed at a restart since the kill.
    const Rate* rate = setup.rates.table().find(fields.text("source"));
    if (!turn.online(winner.id) || rate == nullptr || check_rate(*rate, setup)) {
        return true;
    }
    if (check_can_receive(winner)) {
        return false;
    }
    roll(winner, *rate);
    return true;
}

}  // namespace heel::osrs
