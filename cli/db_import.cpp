#include "cli/database.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "db/migrate.hpp"
#include "db/transfer.hpp"
#include "service/accounts_file.hpp"
#include "support/text.hpp"

namespace heel::cli {
namespace {

using service::AccountsFile;
using world::StoredAccount;

void refuse_if_any(const std::vector<std::string>& problems) {
    constexpr std::size_t most_shown = 20;
    for (std::size_t i = 0; i < std::min(problems.size(), most_shown); ++i) {
        warn(problems[i]);
    }
    if (!problems.empty()) {
        fail("{}, so nothing was imported", counted(problems.size(), "bad row"));
    }
}

json::value without_presence(json::value state) {
    if (state.is_object()) {
        state.get_object().erase(world::Presence::key);
    }
    return state;
}

/// Those that the database does not have yet. It never overwrites a pet.
std::vector<StoredAccount> new_accounts(db::Connection& connection, const std::string& realm,
                                        const std::string& path, const AccountsFile& file,
                                        const world::RuleSet& rules) {
    std::map<world::AccountId, StoredAccount> stored;
    for (StoredAccount& account : db::lock_accounts(connection, realm, file.accounts)) {
        stored[account.id] = std::move(account);
    }
    std::vector<StoredAccount> fresh;
    std::vector<std::string> problems;
    for (const StoredAccount& account : file.accounts) {
        const StoredAccount& old = stored.at(account.id);
        const auto pets_of = [&](const json::value& state) {
            return service::account_row({.id = account.id, .state = without_presence(state)}, rules);
        };
        const bool untouched =
            old.state.is_null() || (!old.online && old.seq == 0 && pets_of(old.state) == pets_of({}));
        if (untouched) {
            fresh.push_back(account);
        } else if (pets_of(old.state) != pets_of(account.state)) {
            problems.push_back(fmt::format("{}:{}: the database has {} already, {}", path,
                                           file.lines.at(account.id), quote(account.id.text),
                                           old.online ? "and it is online" : "with other pets or a history"));
        }
    }
    refuse_if_any(problems);
    return fresh;
}

Exit run_db_import(const Arguments& arguments) {
    const auto world = service::WorldFile::load(arguments.text("world"));
    const auto rules = world.make_rules(data_files(arguments));
    const std::string& path = arguments.words()[0];
    const AccountsFile file = AccountsFile::read(path, *rules);
    refuse_if_any(file.problems);
    for (const auto& [assumption, count] : file.assumed) {
        warn(fmt::format("{}: {} ({})", path, assumption, counted(count, "time")));
    }

    const bool dry_run = arguments.has("dry-run");
    std::size_t added = file.accounts.size();
    // A dry run makes neither a database nor a schema.
    if (!dry_run || Database::exists(arguments)) {
        const Database database(arguments);
        db::Connection connection(database.url());
        connection.begin();
        db::migrate_in_transaction(connection);
        db::check_realm(connection, identity_of(world));
        const std::vector<StoredAccount> fresh = new_accounts(connection, world.realm(), path, file, *rules);
        added = fresh.size();
        if (!dry_run) {
            db::fill_accounts(connection, world.realm(), fresh);
            connection.commit();
        }
    }
    print(fmt::format("{} {} into realm {}; {} there already\n", dry_run ? "would import" : "imported",
                      counted(added, "account"), quote(world.realm()),
                      grouped(static_cast<std::int64_t>(file.accounts.size() - added))));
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
