#include "service/rules/taming/actor.hpp"

namespace heel::taming {
namespace {

constexpr int most_bond = 255;

bool fights(const Companion& companion, const Actor& actor) {
    return companion.species.attacks && actor.context.number(actor.id, "auto_attack") == 1;
}

Out& enter_combat(const Actor& actor) {
    Out& out = actor.edit().out.value();
    out.rests_at = earliest_rest(actor);
    return out;
}

void tell_health(const Pet& pet, const Actor& actor) {
    const Health health = health_of(pet, actor).value();
    actor.emit(event::Health{pet.id, health.hp, health.max_hp, pet.bond});
}

/// An owner who loses max HP may leave it with more wounds than it can have.
double wounds_of(const Pet& pet, const Health& health) {
    return std::min(pet.wounds, static_cast<double>(health.max_hp - 1));
}

}  // namespace

std::optional<Health> health_of(const Pet& pet, const Actor& actor) {
    const std::optional<std::int64_t> owners = actor.context.number(actor.id, "max_hp");
    const Species* species = actor.setup.species(pet.species);
    if (!owners || species == nullptr) {
        return std::nullopt;
    }
    const std::int64_t max_hp = pet.stats(*species)[battle::hp] + *owners / 2;
    const double left = std::floor(static_cast<double>(max_hp) - pet.wounds + 1e-9);
    return Health{pet.defeated ? 0 : static_cast<std::int64_t>(std::max(1.0, left)), max_hp};
}

MaybeRefusal handle(const Hostile& hostile, const Actor& actor) {
    const std::optional<Companion> companion = companion_of(actor);
    if (!companion) {
        return no_companion();
    }
    const Species& species = companion->species;
    if (!species.attacks || companion->out.stance != Stance::following) {
        return Refusal{world::Code::will_not_attack, species.attacks
                                                         ? "It does not attack while it is ridden or parked."
                                                         : "It never attacks."};
    }
    const double distance = hostile.distance ? hostile.distance->value : 0;
    if (!hostile.ordered && (!fights(*companion, actor) || distance > species.aggro_range)) {
        return Refusal{world::Code::will_not_attack,
                       fights(*companion, actor) ? "That is beyond its aggro range." : "Auto-attack is off."};
    }
    enter_combat(actor).provoked = true;
    const double damage =
        companion->pet.stats(species)[battle::attack] * actor.setup.settings().attack_percent / 100;
    actor.emit(event::PetAttack{species.key, hostile.target.text,
                                std::max<std::int64_t>(1, static_cast<std::int64_t>(damage)),
                                species.can_run() ? "run" : "walk"});
    return std::nullopt;
}

MaybeRefusal handle(const Sighted& /*sighted*/, const Actor& actor) {
    const std::optional<Companion> companion = companion_of(actor);
    actor.emit(event::Prey{companion && (fights(*companion, actor) || companion->out.provoked)});
    return std::nullopt;
}

MaybeRefusal handle(const PetHit& hit, const Actor& actor) {
    const std::optional<Companion> companion = companion_of(actor);
    const std::optional<Health> health = companion ? health_of(companion->pet, actor) : std::nullopt;
    if (!health) {
        return companion ? rules::need_state("max_hp") : no_companion();
    }
    enter_combat(actor);
    Pet& pet = actor.edit().at(companion->pet.id);
    pet.wounds = wounds_of(pet, *health) + static_cast<double>(std::min(hit.damage.value, health->hp));
    pet.defeated = hit.damage >= health->hp;
    tell_health(pet, actor);
    if (pet.defeated) {
        put_away(actor);
    }
    return std::nullopt;
}

MaybeRefusal handle(const ResolvedFeed& feed, const Actor& actor) {
    const std::optional<Companion> companion = companion_of(actor);
    const std::optional<Health> health = companion ? health_of(companion->pet, actor) : std::nullopt;
    if (!health) {
        return companion ? rules::need_state("max_hp") : no_companion();
    }
    const Item& item = feed.offered.item;
    const bool heals = item.restores + item.restores_percent > 0;
    if (!heals && (item.bond == 0 || companion->pet.bond == most_bond)) {
        return Refusal{world::Code::no_effect, "That does nothing for your pet."};
    }
    if (heals && health->hp == health->max_hp) {
        return Refusal{world::Code::full_health, "Your pet is at full health."};
    }
    if (MaybeRefusal refusal = check_can_spend(feed.offered.id, feed.offered.count, actor)) {
        return refusal;
    }
    spend(feed.offered.id, actor);
    Pet& pet = actor.edit().at(companion->pet.id);
    const std::int64_t restored = item.restores + health->max_hp * item.restores_percent / 100;
    pet.wounds = std::max(0.0, wounds_of(pet, *health) - static_cast<double>(restored));
    pet.bond = std::min(most_bond, pet.bond + item.bond);
    tell_health(pet, actor);
    return std::nullopt;
}

MaybeRefusal handle(const RecoverAll& /*recover*/, const Actor& actor) {
    if (MaybeRefusal refusal = check_not_in_battle(actor)) {
        return refusal;
    }
    event::Recovered recovered{0};
    for (Pet& pet : actor.edit().pets) {
        if (is_missing(pet.id, actor)) {
            continue;
        }
        ++recovered.pets;
        pet.wounds = 0;
        pet.defeated = false;
        for (auto& [key, pp] : pet.abilities) {
            const battle::Ability* ability = actor.setup.content().rulebook.find(key);
            pp = ability != nullptr ? ability->pp : pp;
        }
    }
    actor.emit(recovered);
    return std::nullopt;
}

void rest(const Actor& actor) {
    const Roster& before = actor.state();
    if (!before.out || (before.find(before.out->pet)->wounds == 0 && !before.out->provoked) ||
        actor.follower() == nullptr) {
        return;
    }
    const world::Clock rested =
        std::min(actor.context.elapsed(), actor.context.played(actor.id) - before.out->rests_at);
    const std::optional<Health> health = health_of(*before.find(before.out->pet), actor);
    if (rested <= 0 || !health) {
        return;
    }
    auto& roster = actor.context.edit_lazily<Roster>(actor.id);
    roster.out->provoked = false;
    Pet& pet = roster.at(roster.out->pet);
    const double a_second =
        static_cast<double>(health->max_hp) * actor.setup.settings().regeneration_percent / 100;
    const double left =
        wounds_of(pet, *health) - a_second * actor.setup.seconds_a_tick * static_cast<double>(rested);
    if (std::exchange(pet.wounds, std::max(0.0, left)) > 0 && left <= 0) {
        tell_health(pet, actor);
    }
}

}  // namespace heel::taming
