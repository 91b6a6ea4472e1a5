#include "cli/database.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "db/migrate.hpp"
#include "db/transfer.hpp"
#include "service/accounts_file.hpp"
#include "support/phrases.hpp"
#include "support/text.hpp"

namespace heel::cli {
namespace {

using service::AccountsFile;

void refuse_if_any(const std::vector<std::string>& problems) {
    constexpr std::size_t most_shown = 20;
    for (std::size_t i = 0; i < std::min(problems.size(), most_shown); ++i) {
        warn(problems[i]);
    }
    if (!problems.empty()) {
        fail("{}, so nothing was imported", counted(problems.size(), "bad row"));
    }
}

Exit run_db_import(const Arguments& arguments) {
    const auto world = service::WorldFile::load(arguments.text("world"));
    const auto rules = world.make_rules(data_files(arguments));
    const std::string& path = arguments.words()[0];
    AccountsFile file = AccountsFile::read(path, *rules);
    refuse_if_any(file.problems);
    if (!file.ignored.empty()) {
        warn(fmt::format(
            "{}: heel reads nothing from {}; every pet item that an account has belongs under \"held\"", path,
            join(file.ignored, ", ")));
    }
    if (file.ends_abruptly) {
        warn(fmt::format("{}: no line break ends the last row; check that the file was not cut short", path));
    }
    for (const auto& [assumption, count] : file.assumed) {
        warn(fmt::format("{}: {} ({})", path, assumption, counted(count, "time")));
    }

    const bool dry_run = arguments.has("dry-run");
    const std::size_t listed = file.accounts.size();
    // A dry run makes neither a database nor a schema.
    if (!dry_run || Database::exists(arguments)) {
        const Database database(arguments);
        db::Connection connection(database.url());
        connection.begin();
        db::migrate_in_transaction(connection);
        db::check_realm(connection, identity_of(world));
        file.keep_new(db::lock_accounts(connection, world.realm(), file.accounts), *rules);
        refuse_if_any(file.problems);
        if (!dry_run) {
            db::fill_accounts(connection, world.realm(), file.accounts);
            connection.commit();
        }
    }
    print(fmt::format("{} {} into realm {}; {} there already\n", dry_run ? "would import" : "imported",
                      counted(file.accounts.size(), "account"), quote(world.realm()),
                      grouped(static_cast<std::int64_t>(listed - file.accounts.size()))));
    return Exit::fine;
}

}  // namespace

Command db_import_command() {
    return {
        "db import",
        "ACCOUNTS.csv",
        "Take in an existing server's pets, all or nothing\nThe columns are account, pet_out, pet_insured "
        "and held.",
        "heel db import examples/accounts.csv --dry-run",
        Database::with_options({{"dry-run", "", "check the file against the database, and change nothing"},
                                world_option(),
                                data_option()}),
        run_db_import};
}

}  // namespace heel::cli
