#pragma once

#include "decoder/claims/claims.hpp"
#include "decoder/claims/pairing.hpp"
#include "support/yaml.hpp"

namespace heel::decoder {

/// A list of pins, or a document with one under `pins`. In order of item.
std::vector<Pin> read_pins(const YamlNode& document);

/// Why a pin of `subject` to `npc` no longer fits this cache, or nothing if it does.
/// `unpinned` is how the cache pairs by itself, and `pinned_subjects` are those whose own pairing a pin
/// overrules.
std::optional<std::string> why_stale(const Pairing& subject, NpcId npc, const NpcPool& pool,
                                     const Pairings& unpinned, const std::map<int, NpcId>& pinned_subjects);

}  // namespace heel::decoder
