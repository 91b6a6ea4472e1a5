#pragma once

#include <cstdint>
#include <limits>
#include <type_traits>

namespace heel {

enum class ItemId : std::int32_t {};
enum class NpcId : std::int32_t {};

inline constexpr std::int64_t max_id = std::numeric_limits<std::int32_t>::max();

template <class Id>
    requires std::is_enum_v<Id>
constexpr std::underlying_type_t<Id> raw(Id id) {
    return static_cast<std::underlying_type_t<Id>>(id);
}

}  // namespace heel
