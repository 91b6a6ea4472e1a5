#include "tests/harness/database.hpp"

#include "db/private/private_cluster.hpp"

namespace heel::test {

std::string fresh_database() {
    static const Scratch scratch;
    static const db::PrivateCluster cluster(scratch.path());
    static int count = 0;
    db::Connection admin(cluster.url());
    if (count == 0) {
        // No test pulls the plug on the machine, and only that could tell.
        admin.execute("ALTER SYSTEM SET fsync = off");
        admin.execute("SELECT pg_reload_conf()");
    }
    admin.execute(fmt::format("CREATE DATABASE test_{}", ++count));
    return fmt::format("host={} hostaddr='' port=5432 user=heel dbname=test_{}", scratch.path("postgres"),
                       count);
}

}  // namespace heel::test
