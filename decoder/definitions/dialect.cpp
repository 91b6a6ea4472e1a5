#include "decoder/definitions/dialect.hpp"

#include "decoder/definitions/npc.hpp"
#include "decoder/definitions/opcode_table.hpp"
#include "support/phrases.hpp"

namespace heel::decoder {
namespace {

/// Enough to tell the better of two wrong readings, and it keeps a cache of nothing but rubbish from taking
/// long.
constexpr std::size_t most_failures = 2'000;

/// What one reading of opcode 102 makes of the NPCs.
struct Reading {
    std::size_t failures = 0;
    std::size_t with_122 = 0;
    std::size_t with_head_icon = 0;
};

/// What the reading makes of one more file. After too many failures, the rest are not decoded.
Reading try_npc(ByteView file, bool head_icon_mask, std::span<const OpcodeDescription> described,
                const Reading& so_far) {
    if (so_far.failures == most_failures) {
        return {.failures = 1};
    }
    try {
        Npc npc;
        Npc::opcodes({.head_icon_mask = head_icon_mask, .follower_is_122 = true})
            .decode(file, npc, described);
        return {.with_122 = npc.follower ? 1U : 0U, .with_head_icon = npc.head_icons ? 1U : 0U};
    } catch (const Error&) {
        return {.failures = 1};
    }
}

void add(Reading& total, const Reading& one) {
    total.failures = std::min(total.failures + one.failures, most_failures);
    total.with_122 += one.with_122;
    total.with_head_icon += one.with_head_icon;
}

std::string head_icon_reason(const Reading& as_u16, const Reading& as_mask) {
    if (as_u16.failures == as_mask.failures) {
        return as_u16.with_head_icon == 0 ? "no NPC has opcode 102" : "both readings of opcode 102 fit";
    }
    const bool mask = as_mask.failures < as_u16.failures;
    return fmt::format("opcode 102 reads as {} (as {} it fails on {})", mask ? "a mask" : "a u16",
                       mask ? "a u16" : "a mask", counted((mask ? as_u16 : as_mask).failures, "NPC"));
}

}  // namespace

Dialect Dialect::of_build(int build) {
    return {.head_icon_mask = build >= 210, .follower_is_122 = build >= 220};
}

std::string Dialect::builds() const {
    if (follower_is_122) {
        return head_icon_mask ? "build 220 or later"
                              : "mixed: the flag of build 220, the head icons of before 210";
    }
    return head_icon_mask ? "builds 210 to 219" : "before build 210";
}

DialectChoice infer_dialect(const cache::Group& npcs, std::span<const OpcodeDescription> described) {
    Reading as_u16;
    Reading as_mask;
    for (const cache::File& file : npcs.files()) {
        // A file with neither byte anywhere in it has nothing to tell.
        if (const std::string_view bytes = cache::as_text(file.bytes);
            bytes.find(char{102}) != std::string_view::npos ||
            bytes.find(char{122}) != std::string_view::npos) {
            const Reading first = try_npc(file.bytes, false, described, as_u16);
            add(as_u16, first);
            // The two readings agree on a file that reads whole and has no opcode 102.
            add(as_mask, first.failures + first.with_head_icon == 0
                             ? first
                             : try_npc(file.bytes, true, described, as_mask));
        }
    }
    const bool mask =
        as_mask.failures == as_u16.failures ? as_mask.with_122 > 0 : as_mask.failures < as_u16.failures;
    const std::size_t with_122 = (mask ? as_mask : as_u16).with_122;
    const std::string flag = with_122 > 0 ? fmt::format("opcode 122 is on {}, so it is the follower flag",
                                                        counted(with_122, "NPC"))
                                          : "no NPC has opcode 122, so the follower flag is 111";
    return {{.head_icon_mask = mask, .follower_is_122 = with_122 > 0},
            fmt::format("{}; {}", head_icon_reason(as_u16, as_mask), flag)};
}

}  // namespace heel::decoder
