#include "db/migrate.hpp"

#include <fmt/core.h>

#include "cli/db/database.hpp"
#include "cli/output/output.hpp"

namespace heel::cli {
namespace {

Exit run_db_migrate(const Arguments& arguments) {
    const Database database(arguments);
    db::Connection connection(database.url());
    for (const std::string& name : db::migrate(connection)) {
        print(fmt::format("applied {}\n", name));
    }
    print(fmt::format("the schema heel is up to date, at migration {}\n", db::built_in_migrations().size()));
    return Exit::fine;
}

}  // namespace

Command db_migrate_command() {
    return {"db migrate",
            "",
            "Bring a database's schema up to date, as `serve` does at its start",
            "heel db migrate --db postgresql:///game",
            Database::with_options({}),
            run_db_migrate};
}

}  // namespace heel::cli
