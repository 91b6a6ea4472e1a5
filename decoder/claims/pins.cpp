#include "decoder/claims/pins.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "support/data_files.hpp"
#include "support/numbers.hpp"
#include "support/phrases.hpp"
#include "support/text.hpp"

namespace heel::decoder {
namespace {

std::string read_key(const YamlNode& node, std::set<std::string>& taken) {
    std::string key = node.label();
    // Wherever a pet can be named, a number is taken for an item id.
    if (match_key(key).empty() || parse_integer(key)) {
        node.reject(fmt::format("expected a name such as gecko, found {}", quote(key)));
    }
    if (!taken.insert(key).second) {
        node.reject(fmt::format("two pins have the key {}", quote(key)));
    }
    return key;
}

}  // namespace

std::vector<Pin> read_pins(const YamlNode& document) {
    // An empty file may be what a failed copy left, and would take away the pins that a claims file has.
    if (document.is_null()) {
        document.reject("the file is empty; for no pins, write pins: []");
    }
    if (!document.is_list()) {
        check_data_format(document);
        document.allow_keys({"format", "pins"});
    }
    std::vector<Pin> pins;
    std::set<ItemId> items;
    std::set<NpcId> npcs;
    std::set<std::string> keys;
    const auto read_npc = [&](const YamlNode* node) -> std::optional<NpcId> {
        if (node != nullptr && !npcs.insert(node->id<NpcId>()).second) {
            node->reject(fmt::format("NPC {} is pinned twice", node->text()));
        }
        return node != nullptr ? std::optional(node->id<NpcId>()) : std::nullopt;
    };
    for (const YamlNode& node : document.is_list() ? document.items() : document.items_of("pins")) {
        node.allow_keys({"item", "follower", "twin", "why", "key", "form_of"});
        Pin& pin = pins.emplace_back(Pin{node.at("item").id<ItemId>(), read_npc(node.find("follower")),
                                         read_npc(node.find("twin")), node.text_or("why")});
        if (!items.insert(pin.item).second) {
            node.at("item").reject(fmt::format("item {} is pinned twice", raw(pin.item)));
        }
        if (const YamlNode* key = node.find("key")) {
            pin.key = read_key(*key, keys);
        }
        if (const YamlNode* pet = node.find("form_of")) {
            pin.form_of = pet->label();
        }
        if (!pin.follower && !pin.twin) {
            node.reject(R"(a pin names a "follower", a "twin" or both)");
        }
        if (pin.form_of && !pin.follower) {
            node.reject(R"(a pin that declares a form names its "follower")");
        }
    }
    std::ranges::sort(pins, {}, &Pin::item);
    return pins;
}

std::optional<std::string> why_stale(const Pairing& subject, NpcId npc, const NpcPool& pool,
                                     const Pairings& unpinned, const std::map<int, NpcId>& pinned_subjects) {
    const bool for_follower = subject.subject->is_item;
    const Look* look = pool.find(raw(npc));
    if (look == nullptr) {
        return fmt::format("this cache has no NPC {} with {}", raw(npc),
                           for_follower ? "the follower flag" : "Pick-up and no flag");
    }
    const auto owner = unpinned.owners.find(raw(npc));
    if (owner != unpinned.owners.end() && owner->second != subject.subject->id &&
        !pinned_subjects.contains(owner->second)) {
        return fmt::format("the evidence gives NPC {} to {} {}", raw(npc), for_follower ? "item" : "follower",
                           owner->second);
    }
    // The game reuses ids. One that has become something else shows in that others fit and it does not.
    const bool others_fit = std::ranges::any_of(
        subject.candidates, [](const Candidate& candidate) { return candidate.likeness.suffices(); });
    if (others_fit && !Likeness::between(*subject.subject, *look).suffices()) {
        return fmt::format("NPC {} is now {}, which is not like it", raw(npc), quote(look->name));
    }
    return std::nullopt;
}

}  // namespace heel::decoder
