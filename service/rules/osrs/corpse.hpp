#pragma once

#include "service/world/values.hpp"

namespace heel::osrs {

/// A kill whose pet is rolled for when the corpse vanishes. It is stored as a timer.
struct Corpse {
    std::string source;
    world::AccountId top_damager;

    std::string_view flaw() const {
        return source.empty() || top_damager.text.empty() ? "a corpse lacks its source or its top damager"
                                                          : "";
    }
};
BOOST_DESCRIBE_STRUCT(Corpse, (), (source, top_damager))

}  // namespace heel::osrs
