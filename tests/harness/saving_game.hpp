#pragma once

#include "tests/harness/game.hpp"

namespace heel::test {

/// A game with one player, "a", whose save a test can copy, change and load again.
class SavingGame : public Game {
public:
    struct Save {
        std::int64_t applied = 0;
        json::value snapshot;
        std::multiset<std::int64_t> items;
        std::int64_t coins = 5'000'000;
    };

    explicit SavingGame(std::string_view world_file = "", world::Store* store = nullptr)
        : Game(world_file, store) {}

    /// Logs in with `save`, and applies the reply. `more` has further fields of the login.
    Reply log_in(std::string_view more = "");
    /// The game crashes, and the player logs in with this save.
    Reply load(Save older, std::string_view more = "");
    /// One request, whose reply is applied.
    Reply play(std::string_view type, std::string_view fields = "") { return apply(ask("a", type, fields)); }
    /// Removes the items, and tells of the death by a login.
    Reply die(const std::vector<std::int64_t>& lost_items = {});
    Reply apply(Reply reply);

    /// Each of the account's pets as stored, such as "13322 following", sorted.
    std::string pets();

    Save save;
    std::int64_t free_slots = 5;

private:
    int boots_ = 0;
    int deaths_ = 0;
};

}  // namespace heel::test
