#pragma once

#include "service/rules/absence/setup.hpp"
#include "service/rules/common/requests.hpp"
#include "service/world/turn.hpp"

namespace heel::absence {

/// With 0 rounds or fewer, it calls the pet back.
struct SendAway {
    std::int64_t rounds = 0;
};
/// Something that the owner typed.
struct Command {
    std::string command;
    std::string rest;
    /// It needs the pet, as `feed` does.
    bool at_pet = false;
};
struct Status {};

using Request = std::variant<SendAway, Command, Status>;
using Parsers = rules::Parsers<Request, Setup>;
const Parsers& parsers();

/// The turn's actor, as the owner of a pet that may be away.
class Owner {
public:
    Owner(const Setup& setup, const world::RuleSet& rules, world::Turn& turn)
        : setup_(setup), rules_(rules), turn_(turn), id_(turn.actor()) {}

    world::Outcome handle(const SendAway& request);
    world::Outcome handle(const Command& request);
    world::Outcome handle(const Status& request);
    /// The countdown has run out.
    void welcome_back();
    /// One round's chance of PetAct.
    void act();

private:
    bool is_missing() const { return turn_.presence(id_).is_missing(); }
    std::string name_of(const world::Appearance& pet) const;
    world::Refusal no_pet() const { return {"no_follower", setup_.no_pet()}; }

    /// True if a script has consumed it.
    bool intercept(const world::Appearance& pet, const Command& request);
    bool call(const world::Appearance& pet, const std::string& handler,
              const std::vector<std::string>& texts = {});
    void set_countdown(const world::Appearance& pet, std::int64_t rounds);
    void rename(const world::Appearance& pet, const std::string& name);

    const Setup& setup_;
    const world::RuleSet& rules_;
    world::Turn& turn_;
    const world::AccountId& id_;
};

}  // namespace heel::absence
