#include "db/tick/world_lock.hpp"

#include <csignal>
#include <thread>

#include <unistd.h>

#include "rates/dice.hpp"
#include "support/files.hpp"
#include "support/phrases.hpp"
#include "support/sha256.hpp"
#include "support/text.hpp"

namespace heel::db {
namespace {

using Steady = std::chrono::steady_clock;

/// A living process raises its heartbeat every second.
constexpr auto longest_silence = std::chrono::seconds(5);

std::string random_text() {
    return hex(rates::Secret::random().bytes).substr(0, 32);
}

/// Two processes with the same text give the same meaning to a process id. Empty if that cannot be known.
const std::string& this_host() {
    static const std::string host = [] {
        try {
            return fmt::format("{} {}", trim(read_file("/proc/sys/kernel/random/boot_id")),
                               std::filesystem::read_symlink("/proc/self/ns/pid").string());
        } catch (const std::exception&) {
            return std::string();
        }
    }();
    return host;
}

bool is_provably_dead(const std::string& host, std::int64_t pid) {
    return !host.empty() && host == this_host() && pid > 0 && ::kill(static_cast<pid_t>(pid), 0) != 0 &&
           errno == ESRCH;
}

}  // namespace

WorldLock::WorldLock(std::string world) : world_(std::move(world)), own_(random_text()) {}

void WorldLock::take(Connection& connection, std::chrono::milliseconds patience) {
    const Timeline timeline = check_timeline(connection);
    const std::string token = own_ + random_text();
    {
        const std::scoped_lock lock(mutex_);
        next_token_ = token;
    }
    for (const auto deadline = Steady::now() + patience;;) {
        const bool was_dead = other_.is_dead;
        const std::vector<Row> rows = connection.query(
            "SELECT * FROM heel.take_world($1, $2, $3, $4, $5, $6, $7)",
            {world_, token, own_, this_host(), ::getpid(), was_dead ? other_.holder : "", other_.heartbeat});
        if (rows.empty()) {
            throw world::StoreUnavailable("the database no longer has this world");
        }
        if (rows[0].text(0) == token) {
            break;
        }
        note_holder(rows[0]);
        if (other_.is_dead && !was_dead) {
            continue;
        }
        if (Steady::now() >= deadline) {
            fail_as<world::StoreUnavailable>("another process is running the world {}", quote(world_));
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
    other_ = {};
    timeline_ = timeline;
    const std::scoped_lock lock(mutex_);
    token_ = token;
    server_ = connection.server();
}

WorldLock::Timeline WorldLock::check_timeline(Connection& connection) const {
    const std::vector<Row> rows = connection.query("SELECT * FROM heel.timeline()");
    Timeline found = rows.empty() ? Timeline() : Timeline{rows[0].text(0), rows[0].integer(1)};
    if (found.cluster == timeline_.cluster && found.number < timeline_.number) {
        throw world::StoreUnavailable(
            "the server that answers is a former primary; heel waits for the one that replaced it, unless it "
            "is restarted");
    }
    return found;
}

// The silence is timed by this process's own clock, so the hosts' clocks need not agree.
void WorldLock::note_holder(const Row& row) {
    if (row.text(0) != other_.holder || row.integer(3) != other_.heartbeat) {
        other_ = {row.text(0), row.integer(3), Steady::now()};
    }
    other_.is_dead =
        is_provably_dead(row.text(1), row.integer(2)) || Steady::now() >= other_.since + longest_silence;
}

void WorldLock::release(Connection& connection) const {
    connection.query("UPDATE heel.worlds SET holder = '' WHERE name = $1 AND starts_with(holder, $2)",
                     {world_, own_});
}

std::string WorldLock::token() const {
    const std::scoped_lock lock(mutex_);
    return token_;
}

std::string WorldLock::prefer_own_server(const std::string& url) const {
    const std::scoped_lock lock(mutex_);
    return Address(url, server_).connection_string();
}

void WorldLock::check_server(Connection& connection) const {
    const std::vector<Row> rows =
        connection.query("SELECT holder FROM heel.worlds WHERE name = $1", {world_});
    const std::scoped_lock lock(mutex_);
    if (rows.empty() || (rows[0].text(0) != token_ && rows[0].text(0) != next_token_)) {
        fail_as<world::StoreUnavailable>(
            "the server that heel has reached is not the one on which it holds the world {}", quote(world_));
    }
}

}  // namespace heel::db
