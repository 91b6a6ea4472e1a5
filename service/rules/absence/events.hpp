#pragma once

#include "service/rules/common/events.hpp"

/// What absence and scripts tell the game.
namespace heel::absence {
namespace event {

struct PetLeft {
    static constexpr std::string_view type = "pet_left";
    std::string pet;
    std::int64_t rounds;
};
BOOST_DESCRIBE_STRUCT(PetLeft, (), (pet, rounds))

struct PetReturned {
    static constexpr std::string_view type = "pet_returned";
    std::string pet;
};
BOOST_DESCRIBE_STRUCT(PetReturned, (), (pet))

/// The name is empty when it has been cleared.
struct Renamed {
    static constexpr std::string_view type = "renamed";
    std::string pet;
    std::string name;
};
BOOST_DESCRIBE_STRUCT(Renamed, (), (pet, name))

/// Unless it was consumed, the game carries the command out.
struct Command {
    static constexpr std::string_view type = "command";
    std::string command;
    std::string rest;
    bool consumed;
};
BOOST_DESCRIBE_STRUCT(Command, (), (command, rest, consumed))

/// The pet's part of a character's status.
struct Status {
    static constexpr std::string_view type = "status";
    bool has_pet;
    std::optional<std::string> pet;
    std::optional<std::string> name;
    std::optional<world::Named<double>> bonuses;
};
BOOST_DESCRIBE_STRUCT(Status, (), (has_pet, pet, name, bonuses))

/// A script's error is for the operator, not the player.
struct ScriptError {
    static constexpr std::string_view type = "script_error";
    std::string file;
    int line;
    std::string handler;
    std::string text;
};
BOOST_DESCRIBE_STRUCT(ScriptError, (), (file, line, handler, text))

}  // namespace event

using Events = world::TypeList<rules::Message, rules::RoomMessage, event::PetLeft, event::PetReturned,
                               event::Renamed, event::Command, event::Status, event::ScriptError>;

}  // namespace heel::absence
