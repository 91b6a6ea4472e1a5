#include <csignal>

#include <unistd.h>

#include "cli/db/database.hpp"
#include "cli/options.hpp"
#include "cli/output/output.hpp"
#include "cli/world/own_token.hpp"
#include "db/records/records.hpp"
#include "db/tick/postgres_store.hpp"
#include "rates/odds/report.hpp"
#include "service/host/log.hpp"
#include "service/http/routes.hpp"
#include "support/numbers.hpp"
#include "support/phrases.hpp"

namespace heel::cli {
namespace {

using namespace std::chrono_literals;
namespace log = host::log;

void read_access(const Arguments& arguments, http::Access& access) {
    if (const std::optional<std::string> token = given_token(arguments)) {
        within(arguments.text("token-file").value_or("HEEL_TOKEN"), [&] { access.set_token(*token); });
    }
    if (const std::optional<std::string> path = arguments.text("tokens")) {
        access.set_tokens_file(*path);
    }
    if (access.needs_token() && arguments.has("no-auth")) {
        fail("--no-auth lets everyone in, so it cannot go with --tokens, --token-file or HEEL_TOKEN");
    }
    if (!access.anyone_may_reload()) {
        log::warning("no_admin_token",
                     {{"cause", "no token has the scope admin, so only a restart can revoke a token"}});
    }
}

/// Locks a world that was given no tokens. Returns the token.
std::string lock_with_own_token(const Arguments& arguments, http::Access& access) {
    const std::filesystem::path path = own_token_path(arguments);
    std::string token = read_or_make_own_token(path);
    within(path.string(), [&] { access.set_token(token); });
    log::info("locked", {{"token_file", std::filesystem::absolute(path).string()}});
    return token;
}

/// Anywhere but on a terminal, the output is likely to be a log, which the token must not reach.
void announce(const std::string& url, const std::string& own_token) {
    print(fmt::format("listening on {}\n", url));
    if (!own_token.empty() && ::isatty(STDOUT_FILENO) == 1) {
        print(fmt::format("sign in to the console at {}/#token={}\n", url, own_token));
    }
    flush();
}

std::optional<std::chrono::milliseconds> read_clock(const Arguments& arguments) {
    const std::optional<std::string> typed = arguments.text("clock");
    const auto period = typed ? parse_duration(*typed) : std::nullopt;
    if (typed && (!period || *period < 1ms || *period > 1h)) {
        fail("--clock must be a time from 1ms to 1h with its unit, such as 600ms, not {}", quote(*typed));
    }
    return period;
}

std::chrono::milliseconds read_database_wait(const Arguments& arguments) {
    const std::string typed = arguments.text("db-wait").value_or("30s");
    const auto wait = typed == "0" ? 0ms : parse_duration(typed);
    if (!wait || *wait > 24h) {
        fail("--db-wait must be a time up to 24h with its unit, such as 30s, not {}", quote(typed));
    }
    return *wait;
}

/// At a boot, heel may start before PostgreSQL does. If it never answers, connecting then says why.
void wait_for_database(const std::string& url, std::chrono::milliseconds patience) {
    const auto deadline = host::Steady::now() + patience;
    for (bool is_first = true; host::Steady::now() < deadline && !db::accepts_connections(url);
         is_first = false) {
        if (is_first) {
            log::warning("waiting_for_database",
                         {{"seconds", std::chrono::duration<double>(patience).count()}});
        }
        std::this_thread::sleep_for(200ms);
    }
}

Exit run_serve(const Arguments& arguments) {
    std::signal(SIGPIPE, SIG_IGN);  // a log reader that has gone must not take the world with it

    // All that can be wrong with the settings is found before the database is touched.
    const auto file = service::WorldFile::load(arguments.word(0));
    file.check_rules(data_files(arguments));
    host::Setup setup{
        .file = file,
        .read_rules =
            [&](const std::string& era) {
                return file.load_changed(arguments.word(0)).make_rules(data_files(arguments), era);
            },
        .clock = read_clock(arguments)};
    if (setup.clock && *setup.clock >= file.lease()) {
        fail("--clock must be shorter than the world's lease, or its accounts would come free between ticks");
    }
    const std::optional<std::uint64_t> seed = given_seed(arguments);
    http::Access access;
    read_access(arguments, access);
    const std::chrono::milliseconds database_wait = read_database_wait(arguments);
    using enum http::Server::Exposure;
    const bool is_open = arguments.has("no-auth");
    http::Server server(arguments.text("listen").value_or("127.0.0.1:7337"),
                        is_open ? loopback_only : anywhere);
    if (const std::optional<std::string> path = arguments.text("record")) {
        setup.recording = host::Recorder::open_file(*path);
    }

    Database database(arguments, db::PrivateCluster::IfRunning::wait);
    const std::string own_token =
        is_open || access.needs_token() ? "" : lock_with_own_token(arguments, access);
    wait_for_database(database.url(), database_wait);
    db::PostgresStore store(database.url(), identity_of(file));
    setup.rules = file.make_rules(data_files(arguments), store.recorded_era());
    store.before_reconnecting([&] { database.revive(); });
    db::Records records(database.url(), identity_of(file), &store.lock());
    setup.secret = seed ? rates::Secret::from_seed(*seed) : store.secret();
    host::Host host(std::move(setup), store, records);
    http::Routes routes(host, access);

    if (seed) {
        log::warning("predictable_dice",
                     {{"cause", "--seed makes every roll predictable; leave it out with real players"}});
    }
    for (const std::string& warning : host.rules()->reports.warnings) {
        log::warning("data_warning", {{"cause", warning}});
    }
    log::info("started", {{"world", file.name()},
                          {"rules", file.rules_name()},
                          {"era", rates::era_name_json(*host.rules()->reports.rates)},
                          {"url", server.url()},
                          {"online", host.status().metrics().online}});
    announce(server.url(), own_token);
    server.run(routes);
    log::info("stopping");
    return Exit::fine;
}

}  // namespace

Command serve_command() {
    return {"serve",
            "[WORLD.yaml]",
            "Run a world's tick over HTTP, on PostgreSQL",
            "heel serve examples/osrs/world.yaml --data-dir heel-data",
            Database::with_options(
                {{"db-wait", "TIME", "how long to wait for --db to accept connections (default: 30s)"},
                 {"listen", "HOST:PORT", "port 0 picks one (default: 127.0.0.1:7337)"},
                 {"tokens", "FILE",
                  "ask every caller for one of these named tokens, which `heel token add` makes"},
                 {"token-file", "FILE",
                  "ask for this one token, which may do everything (default: $HEEL_TOKEN, or without "
                  "--tokens, one that heel makes in the file `token` of --data-dir)"},
                 {"no-auth", "", "ask for no token, and listen on loopback only"},
                 {"clock", "PERIOD", "tick by itself, such as every 600ms"},
                 {"record", "FILE", "append each tick, for `heel replay`"},
                 seed_option("roll predictable dice, for tests (default: the world's own secret)"),
                 data_option()}),
            run_serve};
}

}  // namespace heel::cli
