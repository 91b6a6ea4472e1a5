#pragma once

#include "cli/command.hpp"
#include "db/private_cluster.hpp"

namespace heel::cli {

/// The database that --db names, or else a private one in --data-dir, running for as long as this lives.
class Database {
public:
    /// `options` and those two.
    static std::vector<Option> with_options(std::vector<Option> options);

    explicit Database(const Arguments& arguments);

    const std::string& url() const { return url_; }

    /// Starts a private one again if it has died.
    void revive();

private:
    std::optional<db::PrivateCluster> cluster_;
    std::string url_;
};

}  // namespace heel::cli
