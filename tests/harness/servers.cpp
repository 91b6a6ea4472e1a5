#include "tests/harness/servers.hpp"

#include <csignal>
#include <ranges>

#include <unistd.h>

#include "db/private/server_programs.hpp"
#include "support/text.hpp"
#include "tests/harness/check.hpp"
#include "tests/harness/served.hpp"

namespace heel::test {

void run_to_success(const std::vector<std::string>& command) {
    const Finished done = Running(command).finish();
    BOOST_REQUIRE_MESSAGE(done.status == 0, done.err);
}

std::string postgres_program(std::string_view name) {
    return db::find_server(std::nullopt) / name;
}

Replicated::Replicated() {
    std::filesystem::permissions(first.path(), std::filesystem::perms::others_exec,
                                 std::filesystem::perm_options::add);
    run_to_success({postgres_program("pg_basebackup"), "-h", first.path("postgres"), "-U", "heel", "-R", "-c",
                    "fast", "-N", "-D", second.path("postgres/data")});
    standby.emplace(second.path());
}

std::string Replicated::url() const {
    return fmt::format("host={},{} user=heel dbname=postgres target_session_attrs=read-write",
                       first.path("postgres"), second.path("postgres"));
}

void Replicated::cut_standby_off(const std::string& query) const {
    BOOST_REQUIRE(eventually([&] {
        db::Connection replica(standby->url());
        return !replica.query("SELECT to_regclass('heel.accounts')").at(0).is_null(0) &&
               !replica.query(query).empty();
    }));
    db::Connection replica(standby->url());
    replica.execute("ALTER SYSTEM SET primary_conninfo = ''");
    replica.execute("SELECT pg_reload_conf()");
    BOOST_REQUIRE(eventually([&] { return replica.query("SELECT FROM pg_stat_wal_receiver").empty(); }));
}

void Replicated::fail_over() {
    primary.reset();
    db::Connection(standby->url()).execute("SELECT pg_promote()");
}

// PgBouncer refuses to run as root, so its folder has to be open to another user.
Pooler::Pooler(const std::string& database, std::string_view mode) : mode_(mode) {
    std::filesystem::permissions(folder_.path(), std::filesystem::perms::all);
    proxies_.emplace_back(database);
    process_.emplace(std::vector<std::string>{"/usr/sbin/pgbouncer", write_settings()});
    BOOST_REQUIRE(eventually([&] { return db::accepts_connections(url()); }));
}

void Pooler::point_at(const std::string& database) {
    proxies_.emplace_back(database);
    write_settings();
    process_->signal(SIGHUP);
}

std::string Pooler::url() const {
    return fmt::format("host={} port=6432 user=heel dbname=pooled", folder_.path());
}

std::string Pooler::write_settings() const {
    const std::vector<std::string> settings = split(proxies_.back().url(), ' ');
    const auto setting = [&](std::string_view name) {
        return *std::ranges::find_if(settings | std::views::reverse,
                                     [&](const std::string& each) { return each.starts_with(name); });
    };
    std::string file = folder_.write(
        "pgbouncer.ini", fmt::format(R"([databases]
pooled = host=127.0.0.1 user=heel {} {}
[pgbouncer]
unix_socket_dir = {}
auth_type = any
pool_mode = {}
default_pool_size = {}
server_login_retry = 0
log_connections = 0
log_disconnections = 0
{})",
                                     setting("port="), setting("dbname="), folder_.path(), mode_,
                                     mode_ == "session" ? 20 : 2, ::geteuid() == 0 ? "user = nobody\n" : ""));
    std::filesystem::permissions(file, std::filesystem::perms::others_read,
                                 std::filesystem::perm_options::add);
    return file;
}

}  // namespace heel::test
