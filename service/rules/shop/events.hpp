#pragma once

#include "service/rules/common/events.hpp"
#include "service/rules/shop/area.hpp"

/// What these rules tell the game.
namespace heel::shop {
namespace event {

struct Stock {
    static constexpr std::string_view type = "stock";
    std::vector<Template> pets;
};
BOOST_DESCRIBE_STRUCT(Stock, (), (pets))

struct Received {
    static constexpr std::string_view type = "received";
    std::string pet;
};
BOOST_DESCRIBE_STRUCT(Received, (), (pet))

enum class Why : std::uint8_t { replaced, released, unpaid, guest };
BOOST_DESCRIBE_ENUM(Why, replaced, released, unpaid, guest)

struct Lost {
    static constexpr std::string_view type = "lost";
    std::string pet;
    Why why;
    bool reclaimable = false;
};
BOOST_DESCRIBE_STRUCT(Lost, (), (pet, why, reclaimable))

struct PetAttack {
    static constexpr std::string_view type = "pet_attack";
    std::string pet;
    std::string target;
    std::int64_t damage;
    std::string damage_type;
    /// Given only if the game gave the target's HP.
    std::optional<bool> killed;
    /// Who gets the experience, the loot and the quest's progress.
    std::string credit;
};
BOOST_DESCRIBE_STRUCT(PetAttack, (), (pet, target, damage, damage_type, killed, credit))

}  // namespace event

using Events = world::TypeList<rules::Charge, rules::Message, event::Stock, event::Received, event::Lost,
                               event::PetAttack>;

}  // namespace heel::shop
