#include "service/rules/taming/actor.hpp"
#include "service/rules/taming/objects.hpp"

namespace heel::taming {

MaybeRefusal handle(const ResolvedNpcSpawn& spawn, const Actor& world) {
    const auto id = world::ObjectId::of(AccountId::of_character(spawn.owner));
    if (world.context.object<Character>(id) == nullptr && !world.context.has_room_for_object()) {
        return rules::too_many_objects();
    }
    world.context.put_object(id, Character{spawn.npc, spawn.owner});
    return std::nullopt;
}

MaybeRefusal handle(const NpcDespawn& despawn, const Actor& world) {
    world.context.erase_object(world::ObjectId::of(AccountId::of_character(despawn.owner)));
    return std::nullopt;
}

}  // namespace heel::taming
