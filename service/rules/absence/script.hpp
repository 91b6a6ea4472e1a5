#pragma once

#include <optional>
#include <set>
#include <variant>

#include "rates/dice.hpp"

namespace heel::absence {

/// What a script has asked for. Nothing happens to the world until it has ended.
namespace effect {

struct Tell {
    std::string text;
};
struct TellRoom {
    std::string text;
    std::vector<std::string> except;
};
/// With 0 rounds, the pet comes back.
struct GoMissing {
    std::int64_t rounds;
};
/// An empty name clears it.
struct Rename {
    std::string name;
};
/// All else that the failing handler asked for has been dropped.
struct Failure {
    std::string handler;
    int line;
    std::string text;
};

}  // namespace effect

using Effect =
    std::variant<effect::Tell, effect::TellRoom, effect::GoMissing, effect::Rename, effect::Failure>;

/// Why a pet cannot be called that, by its owner or by a script. None if it can.
std::optional<std::string> objection_to_name(const std::string& name);

/// All that a script can see.
struct Scene {
    std::string account;
    std::string character;
    std::string pet_type;
    std::string pet_name;
    /// What the pet is called when it has been given no name.
    std::string default_name;
    bool missing = false;
    bool can_leave = true;
    rates::Dice* dice = nullptr;
    double milliseconds = 0;
};

struct ScriptResult {
    std::vector<Effect> effects;
    /// The handler returned the boolean true.
    bool consumed = false;
    std::int64_t steps = 0;
};

/// A pet type's JavaScript. Each call has globals of its own.
class Script {
public:
    static constexpr std::size_t most_source_bytes = std::size_t{64} << 10;
    static constexpr std::size_t most_effects = 32;
    static constexpr std::size_t most_text_bytes = 1024;
    /// How deep PetLeave and PetReturn may be set off from within a running handler.
    static constexpr int deepest_nesting = 4;

    /// Compiles it and runs its top level once. An Error names the file and the line.
    Script(std::string file, std::string_view source);

    const std::string& file() const { return file_; }
    bool has(std::string_view handler) const { return handlers_.contains(handler); }
    /// The texts come before the pet, the actor and the room.
    ScriptResult call(const std::string& handler, const std::vector<std::string>& texts, Scene scene) const;

private:
    std::string file_;
    std::string bytecode_;
    std::set<std::string, std::less<>> handlers_;
};

}  // namespace heel::absence
