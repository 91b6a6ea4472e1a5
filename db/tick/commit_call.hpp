#pragma once

#include "db/tick/world_lock.hpp"

namespace heel::db {

struct Statement {
    std::string sql;
    std::vector<Parameter> parameters;
};

/// What the store adds to a commit.
struct CommitContext {
    const WorldIdentity& world;
    std::string token;
    /// The clock at the first tick of the commit's run.
    world::Clock run_began;
    /// The version in which each login's row was read.
    const std::map<world::AccountId, std::string>& logins;
};

/// The call of heel.commit_tick.
Statement commit_call(const world::Commit& commit, const CommitContext& context);

}  // namespace heel::db
