#pragma once

#include "db/tick/postgres_store.hpp"
#include "tests/harness/game.hpp"

namespace heel::test {

/// An empty database, on a real server that one process's tests share. Other processes can reach it too.
std::string fresh_database();

struct Database {
    /// The first cell of the first row.
    std::string value(const std::string& query) { return sql.query(query).at(0).text(0); }
    void enqueue(const std::string& request) { sql.query("SELECT heel.enqueue('main', $1)", {request}); }
    int lock_waiters() { return std::stoi(value("SELECT count(*) FROM pg_locks WHERE NOT granted")); }

    std::string url = fresh_database();
    db::Connection sql{url};
};

/// A Game on PostgreSQL, in which every roll is a drop.
struct StoredGame {
    explicit StoredGame(const std::string& url, const std::string& world = "main",
                        std::chrono::milliseconds lease = std::chrono::seconds(60))
        : store(url, {.name = world, .lease = lease}),
          game(fmt::format("{}world: {}", Game::lucky, world), &store) {}

    db::PostgresStore store;
    Game game;
};

}  // namespace heel::test
