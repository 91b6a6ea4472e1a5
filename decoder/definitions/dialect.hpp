#pragma once

#include <string>

#include "cache/group.hpp"
#include "decoder/definitions/read_options.hpp"

namespace heel::decoder {

/// The two opcodes whose meaning has changed over the years. All others were only ever added.
struct Dialect {
    /// From build 210, NPC opcode 102 is a mask and a list. Before, it is one u16.
    bool head_icon_mask = false;
    /// From build 220, the follower flag is NPC opcode 122. Before, it is 111.
    bool follower_is_122 = false;

    static Dialect of_build(int build);
    /// The builds that read this way, such as "builds 210 to 219".
    std::string builds() const;
    bool operator==(const Dialect&) const = default;
};

struct DialectChoice {
    Dialect dialect;
    std::string reason;
    /// True if the user named the dialect, and false if it was inferred.
    bool given = false;
};

/// A cache does not state its build, so this tries both readings on all of its NPCs. If neither fits, it
/// returns the one that fails fewer, whose first error is then the one that a user sees.
DialectChoice infer_dialect(const cache::Group& npcs, std::span<const OpcodeDescription> described = {});

}  // namespace heel::decoder
