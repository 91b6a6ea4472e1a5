#include "service/rules/minis/actor.hpp"
#include "service/rules/minis/events.hpp"
#include "service/world/wire.hpp"

namespace heel::minis {
namespace {

void announce(const FloorItem& item, const Actor& actor) {
    actor.emit(world::EventBody{"item_dropped", describe_item(item, actor.setup)});
}

void lay_down(ItemId item, const std::string& pet, const world::Place& place, const Actor& actor) {
    const FloorItem lying{actor.turn.new_id(), item,         pet,
                          place.tile.x,        place.tile.y, world::instance_json(place.instance)};
    actor.turn.put_object(FloorItem::id_of(lying.object), lying);
    announce(lying, actor);
}

Pile& edit_pile(ItemId item, const std::string& pet, const Actor& actor) {
    std::vector<Pile>& piles = actor.edit().piles;
    const auto found = std::ranges::find(piles, item, &Pile::item);
    return found != piles.end() ? *found : piles.emplace_back(item, pet);
}

/// Its follower goes with the last copy.
void clear_if_empty(ItemId item, const Actor& actor) {
    if (actor.state().pile(item)->count() == 0) {
        if (actor.state().summoned == item) {
            dismiss(actor);
        }
        std::erase_if(actor.edit().piles, [&](const Pile& pile) { return pile.item == item; });
    }
}

}  // namespace

json::object describe_item(const FloorItem& item, const Setup& setup) {
    json::object fields = to_json(item).as_object();
    const Mini* mini = setup.catalogue.find(item.item);
    const Setup::Rarity& rarity = mini != nullptr ? setup.rarity(*mini) : setup.common;
    fields.insert({{"name", mini != nullptr ? mini->name : item.pet},
                   {"rarity", rarity.name},
                   {"beacon", rarity.colour},
                   {"icon", setup.icon},
                   {"expires", false},
                   {"evictable", false}});
    return fields;
}

void announce_floor_items(const Actor& world) {
    for (const world::ObjectId& id : world.turn.objects(FloorItem::kind)) {
        announce(*world.turn.object<FloorItem>(id), world);
    }
}

/// The game's own chance of ordinary loot plays no part.
Outcome handle(const Kill& kill, const Actor& actor) {
    std::optional<world::Place> place = actor.turn.place(actor.id);
    if (!place) {
        return rules::need_state("x, y and floor");
    }
    if (kill.mini == nullptr) {
        return std::nullopt;
    }
    const rates::Rate& rate = actor.setup.rate(*kill.mini);
    if (actor.turn.roll_for_drops(rate.source, actor.setup.rates.one_in(rate), 1) > 0) {
        place->tile = {kill.x.value_or(place->tile.x), kill.y.value_or(place->tile.y)};
        actor.emit(event::Received{kill.mini->key(), kill.mini->item});
        lay_down(kill.mini->item, kill.mini->key(), *place, actor);
    }
    return std::nullopt;
}

Outcome handle(const PickUp& pick_up, const Actor& actor) {
    const std::optional<world::Place> place = actor.turn.place(actor.id);
    const std::optional<std::int64_t> free_slots = actor.turn.free_slots(actor.id);
    if (!place || !free_slots) {
        return rules::need_state(place ? "free_slots" : "x, y and floor");
    }
    const world::ObjectId id = FloorItem::id_of(pick_up.object);
    const auto* lying = actor.turn.object<FloorItem>(id);
    if (lying == nullptr || lying->floor != world::instance_json(place->instance)) {
        return Refusal{"not_there", "That item is not on this floor."};
    }
    if (*free_slots <= 0) {
        return Refusal{"no_space", "Your backpack is full."};
    }
    const world::Seq gift = actor.emit(rules::GiveItem{lying->item});
    edit_pile(lying->item, lying->pet, actor).add(gift);
    actor.emit(event::ItemRemoved{pick_up.object});
    actor.turn.erase_object(id);
    return std::nullopt;
}

Outcome handle(const Drop& drop, const Actor& actor) {
    const std::optional<world::Place> place = actor.turn.place(actor.id);
    if (!place) {
        return rules::need_state("x, y and floor");
    }
    if (Outcome refusal = check_holds(drop.item, actor)) {
        return refusal;
    }
    const std::string pet = actor.state().pile(drop.item)->pet;
    actor.emit(rules::TakeItem{drop.item});
    edit_pile(drop.item, pet, actor).add(Pile::taken);
    clear_if_empty(drop.item, actor);
    lay_down(drop.item, pet, *place, actor);
    return std::nullopt;
}

Outcome handle(const DropAll& /*drop_all*/, const Actor& actor) {
    event::Kept kept;
    std::ranges::transform(actor.state().piles, std::back_inserter(kept.items), &Pile::item);
    actor.emit(kept);
    return std::nullopt;
}

/// It falls at the player's feet.
bool undo_gift(world::Seq gift, const Actor& actor) {
    const std::vector<Pile>& piles = actor.state().piles;
    const auto found = std::ranges::find_if(
        piles, [&](const Pile& pile) { return std::ranges::count(pile.moves, gift) > 0; });
    if (found == piles.end()) {
        return false;
    }
    // Copies, as the pile may go.
    const auto [item, pet, count] = std::tuple(found->item, found->pet, found->count());
    Pile& pile = edit_pile(item, pet, actor);
    std::erase(pile.moves, gift);
    if (pile.count() < count) {
        clear_if_empty(item, actor);
        lay_down(item, pet, actor.turn.place(actor.id).value(), actor);
    }
    return true;
}

}  // namespace heel::minis
