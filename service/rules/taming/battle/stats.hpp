#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace heel::battle {

enum Stat : std::uint8_t { hp, attack, defence, special_attack, special_defence, speed };
inline constexpr std::array<std::string_view, 6> stat_names{
    "hp", "attack", "defence", "special_attack", "special_defence", "speed"};
using Stats = std::array<int, stat_names.size()>;

inline constexpr int max_level = 100;
inline constexpr int max_iv = 31;
inline constexpr int max_ev = 252;
inline constexpr int max_evs_in_all = 510;

/// Each raises one of the five stats besides HP, and lowers one. The five that pick the same for both are
/// neutral.
struct Nature {
    static constexpr int count = 25;

    int number = 0;

    Stat raised() const { return static_cast<Stat>(1 + number / 5); }
    Stat lowered() const { return static_cast<Stat>(1 + number % 5); }
};

Stats stats_at(int level, const Stats& base, const Stats& ivs, const Stats& evs, Nature nature);
/// Adds as much of `earned` as the two limits leave room for.
Stats add_evs(Stats evs, const Stats& earned);

inline std::int64_t xp_for_level(std::int64_t level) {
    return level * level * level;
}

}  // namespace heel::battle
