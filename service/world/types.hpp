#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <variant>

namespace heel::world {

/// The game's opaque, permanent name for a player. Compared byte for byte.
struct AccountId {
    std::string text;

    auto operator<=>(const AccountId&) const = default;
};

/// Never reused in a world, across restarts too.
enum class FollowerId : std::int64_t {};

/// An event's number. It counts up without gaps for each account.
using Seq = std::int64_t;

/// heel's own count of ticks. Unlike the game's, it never starts again.
using Clock = std::int64_t;

struct Tile {
    std::int32_t x = 0;
    std::int32_t y = 0;

    bool operator==(const Tile&) const = default;
};

/// In steps, a diagonal one being as long as a straight one.
inline int distance(Tile a, Tile b) {
    return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y));
}

/// The game's name or number for a private copy of an area; nothing in the open world.
using Instance = std::variant<std::monostate, std::int64_t, std::string>;

struct Place {
    Tile tile;
    int plane = 0;
    Instance instance;

    bool same_map(const Place& other) const { return plane == other.plane && instance == other.instance; }
    bool operator==(const Place&) const = default;
};

}  // namespace heel::world

template <>
struct std::hash<heel::world::AccountId> {
    std::size_t operator()(const heel::world::AccountId& id) const noexcept {
        return std::hash<std::string>()(id.text);
    }
};
