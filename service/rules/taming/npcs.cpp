#include "service/rules/taming/actor.hpp"
#include "service/rules/taming/objects.hpp"

namespace heel::taming {

Outcome handle(const NpcSpawn& spawn, const Actor& world) {
    world.turn.put_object(world::ObjectId::of(AccountId::of_character(spawn.owner)),
                          Character{spawn.npc, spawn.owner});
    return std::nullopt;
}

Outcome handle(const NpcDespawn& despawn, const Actor& world) {
    world.turn.erase_object(world::ObjectId::of(AccountId::of_character(despawn.owner)));
    return std::nullopt;
}

}  // namespace heel::taming
