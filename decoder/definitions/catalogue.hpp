#pragma once

#include "decoder/definitions/definitions.hpp"

namespace heel::decoder {

/// What a cache has to say about pets. Every NPC, item and enum in it has been decoded once.
struct Catalogue {
    std::string cache_name;
    Definitions<Npc> npcs;
    Definitions<Item> items;
    Definitions<Enum> enums;

    /// The NPCs with the follower flag.
    std::vector<Npc> followers;
    /// The NPCs with a Pick-up option and no flag, among which are the twins.
    std::vector<Npc> house_npcs;
    std::vector<Enum> item_enums;
    /// Written by `heel cache sample`, not by the game's maker.
    bool synthetic = false;

    /// The id and name of each readable item that has a name.
    std::vector<std::pair<int, std::string>> item_names;
    std::vector<Unreadable> unreadable_npcs, unreadable_items, unreadable_enums;

    /// Any NPC may be a pet's, so an unreadable one is an Error unless the options allow it to be skipped.
    /// Unreadable items and enums are only listed, since most have nothing to do with pets.
    static Catalogue read(const cache::Cache& cache, std::optional<int> build = std::nullopt,
                          const ReadOptions& options = {});

    /// One line for each kind of thing that could not be read.
    std::vector<std::string> warnings() const;

    /// A hash of the bytes of the NPCs, items and enums, which is the same in any layout or compression.
    std::string fingerprint() const;
};

/// The default value of enum 0 in a sample cache.
inline constexpr std::string_view synthetic_label = "synthetic: written by heel cache sample";

}  // namespace heel::decoder
