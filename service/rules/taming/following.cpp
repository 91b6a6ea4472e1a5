#include "service/rules/taming/following.hpp"

#include <numbers>

#include "service/rules/taming/actor.hpp"
#include "support/sha256.hpp"

namespace heel::taming {
namespace {

using world::Appearance;
using world::Stride;
using world::Tile;

/// One that has this many turns of the way to make up is put beside its owner instead.
constexpr std::size_t longest_trail = 64;

Appearance plain(const Species& species, const Setup& setup) {
    return {.pet = species.key,
            .name = species.name,
            .details = {{"name", species.name},
                        {"sprite", species.sprite.empty() ? json::value() : to_json(species.sprite)},
                        {"size", species.render_size}},
            .manner = {.pace = species.move_speed * setup.seconds_a_tick, .can_run = species.can_run()}};
}

/// Along the trail, as far as `reach` goes, and no nearer than `within` to its end.
void walk(Stride& stride, double reach, double within) {
    world::Footing& footing = stride.footing;
    double way = 0;
    Tile from = footing.place.tile;
    for (const Tile tile : footing.trail) {
        way += straight_distance(std::exchange(from, tile), tile);
    }
    for (double left = std::min(reach, way - within); left > 0.001 && !footing.trail.empty();) {
        const Tile next = footing.trail.front();
        const double length = straight_distance(footing.place.tile, next);
        stride.via = stride.move ? std::optional(footing.place.tile) : std::nullopt;
        stride.move = world::Move::step;
        footing.place.tile = towards(footing.place.tile, next, left);
        left -= length;
        if (left >= 0) {
            footing.trail.erase(footing.trail.begin());
        }
    }
}

}  // namespace

std::optional<Appearance> appearance_of(const Roster& roster, const Setup& setup) {
    const Species* species = roster.out ? setup.species(roster.find(roster.out->pet)->species) : nullptr;
    if (species == nullptr) {
        return std::nullopt;
    }
    const Out& out = *roster.out;
    const Stance stance = species->mount ? out.stance : Stance::following;
    Appearance appearance = plain(*species, setup);
    appearance.individual = out.pet;
    if (!species->owner_boosts.empty()) {
        appearance.details["bonuses"] = species->owner_boosts;
    }
    if (stance != Stance::following) {
        appearance.details["stance"] = to_json(stance);
    }
    if (stance == Stance::parked) {
        appearance.manner.anchor = parking_of(out);
    } else if (stance == Stance::ridden) {
        const Mount& mount = *species->mount;
        appearance.manner.carries_owner = true;
        appearance.details.insert({{"speed_bonus", mount.speed_bonus}, {"travel", out.travel}});
        if (!mount.sprite.empty()) {
            appearance.details["sprite"] = mount.sprite;
            appearance.details["size"] = mount.scale;
        }
    }
    return appearance;
}

std::optional<Appearance> appearance_of(const Character& character, const Setup& setup) {
    const Npc* npc = look_up(setup.content().npcs, character.npc);
    if (!setup.pets_feature || npc == nullptr || !npc->walks_with_companion || npc->pets.empty()) {
        return std::nullopt;
    }
    const Digest hash = sha256(character.owner);
    Appearance appearance = plain(
        *setup.species(npc->pets[npc->unique ? 0 : (hash[0] << 8 | hash[1]) % npc->pets.size()]), setup);
    appearance.details.insert({{"scenery", true}, {"targetable", false}});
    appearance.manner.is_scenery = true;
    return appearance;
}

bool has_strayed(const world::Lead& lead, const Setup& setup) {
    const world::Place& place = lead.footing.place;
    return !lead.manner.anchor &&
           (!place.same_map(lead.owner) || lead.footing.trail.size() > longest_trail ||
            straight_distance(place.tile, lead.owner.tile) > setup.settings().teleport_past);
}

std::optional<Stride> follow_path(const world::Lead& lead, const Setup& setup) {
    const Settings& settings = setup.settings();
    const world::Footing& footing = lead.footing;
    const double gap = straight_distance(footing.place.tile, lead.owner.tile);
    const bool owner_stands =
        (footing.trail.empty() ? footing.place.tile : footing.trail.back()) == lead.owner.tile;
    const bool at_heel = gap <= (lead.manner.carries_owner ? 0 : settings.follow_within + 0.001);
    if (lead.manner.anchor || (at_heel && owner_stands)) {
        return std::nullopt;
    }
    const bool owner_runs = lead.owner_steps / setup.seconds_a_tick > settings.run_above;
    const bool hurries = !lead.manner.is_scenery && (owner_runs || gap > settings.catch_up_past);
    Stride stride{.footing = footing, .animation = hurries && lead.manner.can_run ? "run" : "walk"};
    if (lead.manner.carries_owner) {
        return Stride{{lead.owner}, world::Move::step, lead.via, stride.animation};
    }
    if (lead.via) {
        stride.footing.trail.push_back(*lead.via);
    }
    if (!owner_stands || lead.via) {
        stride.footing.trail.push_back(lead.owner.tile);
    }
    // A player's pet keeps up. A diagonal step is longer than it counts for.
    const double own = lead.manner.pace * (hurries ? settings.run_factor : 1);
    if (!at_heel) {
        walk(stride, lead.manner.is_scenery ? own : std::max(own, lead.owner_steps * std::numbers::sqrt2),
             settings.follow_within);
    }
    return stride;
}

}  // namespace heel::taming
