#pragma once

#include "rates/table/era.hpp"

namespace heel::osrs {

enum class Speaker : std::uint8_t { player, pet };
BOOST_DESCRIBE_ENUM(Speaker, player, pet)

struct Line {
    Speaker speaker = Speaker::pet;
    std::string text;
    rates::Basis basis = rates::Basis::ours;
};

/// What Metamorphosis makes of one form.
struct Metamorphosis {
    ItemId next{};
    /// A form that comes by chance instead.
    std::optional<ItemId> rare;
    std::int64_t rare_one_in = 1;
};

/// A rune or an ore, and the form that it brings about.
struct Catalyst {
    std::string name;
    ItemId item{};
    ItemId form{};
};

/// The game's words.
struct Messages {
    std::string follower, backpack, duplicate, probita, bank;
    std::string drop_with_follower, not_yours, pickup_no_space, call_none, call_near;
};

/// osrs.yaml, as it stands in one era.
struct Data {
    std::int64_t insure_price = 0;
    std::int64_t reclaim_price = 0;
    Messages messages;
    std::map<ItemId, Metamorphosis> metamorphoses;
    std::vector<Catalyst> runes;
    std::vector<Catalyst> ores;
    Line default_line;
    std::map<ItemId, Line> lines;

    static Data load(const DataFiles& files, const rates::Era& era);
};

}  // namespace heel::osrs
