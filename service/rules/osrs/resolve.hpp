#pragma once

#include "service/rules/osrs/requests.hpp"
#include "service/rules/osrs/setup.hpp"

/// Looks up what a request names in the world's data. A name that is wrong is an Error.
namespace heel::osrs {

/// A source as the game named it, and the rate that it means, if any.
struct NamedSource {
    std::string typed;
    const rates::Rate* rate = nullptr;
};

struct ResolvedYield {
    NamedSource source;
    rates::Skiller skiller;
    std::int64_t count = 1;
    std::optional<rates::Moment> moment;
    /// The form of the rune crafted, if it has one.
    std::optional<ItemId> rune_form;
    /// The altar crafts several runes, and the game did not say which.
    bool any_rune = false;
};

struct ResolvedReward {
    NamedSource source;
};

struct ResolvedGrant {
    decoder::PetForm pet;
};

struct ResolvedInsure {
    const decoder::Pet* pet;
};

struct ResolvedReclaim {
    const decoder::Pet* pet;
};

ResolvedYield resolve(const Yield& yield, const Setup& setup);
ResolvedReward resolve(const Reward& reward, const Setup& setup);
ResolvedGrant resolve(const Grant& grant, const Setup& setup);
ResolvedInsure resolve(const Insure& insure, const Setup& setup);
ResolvedReclaim resolve(const Reclaim& reclaim, const Setup& setup);

}  // namespace heel::osrs
