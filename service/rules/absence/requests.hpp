#pragma once

#include "service/rules/common/requests.hpp"

/// What the game may ask under any rule set.
namespace heel::absence {

struct SendAway {
    static constexpr std::string_view type = "send_away";
    /// A number of 0 or less calls the pet back.
    world::Integer<-world::limits::delay_ticks, world::limits::delay_ticks> rounds;
};
BOOST_DESCRIBE_STRUCT(SendAway, (), (rounds))

/// Something that the owner typed.
struct Command {
    static constexpr std::string_view type = "command";
    /// The first word, or the whole line.
    std::string command;
    std::optional<world::FreeText> rest;
    /// Whether it needs the pet. If it is left out, heel tells from the words.
    std::optional<bool> at_pet;
};
BOOST_DESCRIBE_STRUCT(Command, (), (command, rest, at_pet))

struct Status {
    static constexpr std::string_view type = "status";
};

using Requests = world::TypeList<SendAway, Command, Status>;

}  // namespace heel::absence
