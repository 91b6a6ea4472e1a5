#pragma once

#include "db/private/private_cluster.hpp"
#include "tests/harness/program.hpp"
#include "tests/harness/proxy.hpp"

/// The servers that operators put round a database.
namespace heel::test {

void run_to_success(const std::vector<std::string>& command);
std::string postgres_program(std::string_view name);

/// A primary with a streaming standby.
struct Replicated {
    Replicated();

    /// Both, as the manual has them.
    std::string url() const;
    /// The standby gets nothing more, once `query` has a row there.
    void cut_standby_off(const std::string& query) const;
    void fail_over();

    Scratch first;
    Scratch second;
    std::optional<db::PrivateCluster> primary{first.path()};
    std::optional<db::PrivateCluster> standby;
};

/// PgBouncer. In transaction mode, all its clients share two sessions of the server.
class Pooler {
public:
    /// `database` is a connection string whose host is the folder of the server's socket.
    Pooler(const std::string& database, std::string_view mode);

    /// Sends the clients to another server, as a failover does.
    void point_at(const std::string& database);
    std::string url() const;

private:
    std::string write_settings() const;

    Scratch folder_;
    std::string mode_;
    std::list<Proxy> proxies_;
    std::optional<Running> process_;
};

}  // namespace heel::test
