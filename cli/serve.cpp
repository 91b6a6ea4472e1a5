#include <csignal>

#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include "cli/database.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "db/postgres_store.hpp"
#include "service/http/routes.hpp"
#include "support/text.hpp"

namespace heel::cli {
namespace {

Exit run(const Arguments& arguments) {
    std::signal(SIGPIPE, SIG_IGN);  // a log reader that has gone must not take the world with it
    spdlog::set_default_logger(spdlog::stderr_logger_st("heel"));

    // All that can be wrong with the settings is found before the database is touched.
    const auto file = service::WorldFile::load(arguments.word(0));
    const std::unique_ptr<world::RuleSet> rules = file.make_rules(data_files(arguments));
    const std::optional<std::uint64_t> seed = given_seed(arguments);
    http::Server server(arguments.text("listen").value_or("127.0.0.1:7337"));

    Database database(arguments);
    db::PostgresStore store(database.url(), {file.name(), file.realm(), file.rules_name(), file.lease()});
    store.before_reconnecting([&] { database.revive(); });
    world::World world({file.name(), seed ? rates::Secret::from_seed(*seed) : store.secret(), *rules}, store);
    if (seed) {
        spdlog::warn("--seed makes every roll predictable; leave it out with real players");
    }
    spdlog::info("world {} is open, with {} online", quote(file.name()), counted(world.online(), "account"));

    http::Routes routes(world, file, file.make_rates(data_files(arguments)));
    print(fmt::format("listening on {}\n", server.url()));
    flush();
    server.run(routes);
    spdlog::info("stopping");
    return Exit::fine;
}

}  // namespace

Command serve_command() {
    return {"serve",
            "[WORLD.yaml]",
            "Run a world's tick over HTTP, on PostgreSQL",
            "heel serve examples/osrs/world.yaml --data-dir heel-data",
            Database::with_options(
                {{"listen", "HOST:PORT", "on loopback; port 0 picks one (default: 127.0.0.1:7337)"},
                 seed_option("roll predictable dice, for tests (default: the world's own secret)"),
                 data_option()}),
            run};
}

}  // namespace heel::cli
