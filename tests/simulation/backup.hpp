#pragma once

#include "db/connection.hpp"

namespace heel::simulation {

/// Takes the database back to an earlier moment, under the worlds that are running on it.
class Backup {
public:
    /// The tables that only grow are not copied: what they have gained since is deleted instead.
    Backup(const std::string& url, std::string name) : sql_(url), name_(std::move(name)) { take(); }

    void take();
    void restore();

private:
    db::Connection sql_;
    std::string name_;
};

}  // namespace heel::simulation
