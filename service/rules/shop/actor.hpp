#pragma once

#include "service/rules/common/basic_rules.hpp"
#include "service/rules/common/events.hpp"
#include "service/rules/shop/setup.hpp"
#include "support/text.hpp"

namespace heel::shop {

using rules::Outcome;
using rules::Refusal;

struct Pet {
    /// A copy, so that the pet outlives its template.
    Template bought;
    /// Counts the account's purchases.
    std::int64_t number = 0;
    world::Seq paid_by = 0;
    bool released = false;
    /// A guest bought it, so it lasts until logout.
    bool fleeting = false;

    std::string key() const { return slug(bought.name); }
};
BOOST_DESCRIBE_STRUCT(Pet, (), (bought, number, paid_by, released, fleeting))

struct Character {
    static constexpr std::size_t most_purchases = 32;

    bool guest = false;
    /// The last is the pet, unless it was released. The others are kept only so that a charge that bounces
    /// can bring back the pet that it replaced.
    std::vector<Pet> purchases;
    std::int64_t last_number = 0;

    const Pet* pet() const {
        return purchases.empty() || purchases.back().released ? nullptr : &purchases.back();
    }
};
BOOST_DESCRIBE_STRUCT(Character, (), (guest, purchases, last_number))

using Actor = rules::Actor<Setup, Character>;

struct List {};
struct Buy {
    /// A name, the start of one, or a template's id.
    std::string pet;
    bool confirm = false;
};
struct Release {};
struct Show {};
struct Look {};
struct CombatRound {
    /// As it reads in a sentence: "the goblin".
    std::string target;
    std::int64_t base_damage = 0;
    std::int64_t armour = 0;
    /// After the owner's own blow.
    std::optional<std::int64_t> target_hp;
};
using Request = std::variant<List, Buy, Release, Show, Look, CombatRound>;

// buying.cpp: how a pet comes and goes.
Outcome handle(const List& list, const Actor& actor);
Outcome handle(const Buy& buy, const Actor& actor);
Outcome handle(const Release& release, const Actor& actor);
bool undo_purchase(world::Seq charge, const Actor& actor);
void begin_session(const Actor& actor, bool guest, bool was_online);
void end_session(const Actor& actor);

// company.cpp: what a pet does while it is there.
Outcome handle(const Show& show, const Actor& actor);
Outcome handle(const Look& look, const Actor& actor);
Outcome handle(const CombatRound& round, const Actor& actor);
void tell_of_following(const Actor& actor);

inline Refusal no_pet(const Actor& actor) {
    return {"no_follower", actor.setup.lines.no_pet()};
}

}  // namespace heel::shop
