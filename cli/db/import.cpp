#include "cli/db/database.hpp"
#include "cli/options.hpp"
#include "cli/output/output.hpp"
#include "cli/output/table.hpp"
#include "db/migrate.hpp"
#include "db/records/transfer.hpp"
#include "service/accounts_file.hpp"
#include "support/phrases.hpp"
#include "support/text.hpp"
#include "support/utf8.hpp"

namespace heel::cli {
namespace {

using service::AccountRow;

constexpr std::size_t most_problems_shown = 20;

/// The one transaction of an import. A private database that is not there yet is made by the first batch, so
/// that a small file with a bad row makes none.
class ImportTransaction {
public:
    ImportTransaction(const Arguments& arguments, const service::WorldFile& world)
        : arguments_(arguments), world_(world) {
        world.check_rules(data_files(arguments));
        rules_ =
            world.make_rules(data_files(arguments),
                             Database::exists(arguments) ? db::read_era(connection(), world.name()) : "");
    }

    const world::RuleSet& rules() const { return *rules_; }

    /// Writes the good rows that are new, and gives a problem to those that differ from the database. Returns
    /// how many it wrote.
    std::size_t add(std::vector<AccountRow>& rows) {
        std::map<world::AccountId, AccountRow*> good;
        std::vector<world::StoredAccount> accounts;
        for (AccountRow& row : rows) {
            if (row.problem.empty()) {
                good[row.account.id] = &row;
                accounts.push_back({.id = row.account.id});
            }
        }
        // A dry run makes neither a database nor a schema.
        if (arguments_.has("dry-run") && !Database::exists(arguments_)) {
            return good.size();
        }
        for (const world::StoredAccount& stored :
             db::lock_accounts(connection(), world_.realm(), std::exchange(accounts, {}))) {
            if (AccountRow& row = *good.at(stored.id); service::is_new(row, stored, *rules_)) {
                accounts.push_back(std::move(row.account));
            }
        }
        db::fill_accounts(connection(), world_.realm(), accounts);
        return accounts.size();
    }

    void commit() { connection().commit(); }

private:
    db::Connection& connection() {
        if (!connection_) {
            connection_.emplace(database_.emplace(arguments_).url()).begin();
            db::migrate_in_transaction(*connection_);
            db::check_realm(*connection_, identity_of(world_));
            // The planner knows nothing of the rows that this transaction adds.
            connection_->execute(
                "SET LOCAL enable_seqscan = off; SET LOCAL enable_hashjoin = off; SET LOCAL enable_mergejoin "
                "= off; SET LOCAL jit = off");
        }
        return *connection_;
    }

    const Arguments& arguments_;
    const service::WorldFile& world_;
    std::unique_ptr<world::RuleSet> rules_;
    std::optional<Database> database_;
    std::optional<db::Connection> connection_;
};

/// What became of a file's rows.
struct ImportReport {
    std::size_t good = 0;
    std::size_t written = 0;
    std::size_t bad = 0;
    std::map<std::string, std::size_t> assumed;
    /// The rejected rows as CSV, if they were asked for.
    std::optional<std::string> rejects;

    void add(const AccountRow& row, const std::string& path) {
        if (row.problem.empty()) {
            ++good;
            std::ranges::for_each(row.assumed, [&](const std::string& assumption) { ++assumed[assumption]; });
        } else if (++bad <= most_problems_shown) {
            warn(fmt::format("{}:{}: {}", path, row.line, row.problem));
        }
        if (!row.problem.empty() && rejects) {
            *rejects += csv_line(service::reject_row(row));
        }
    }
};

void check_rejects_path(const std::filesystem::path& rejects, const std::filesystem::path& accounts) {
    if (std::error_code error; std::filesystem::equivalent(rejects, accounts, error)) {
        fail("{}: --rejects must be another file than the one that is imported", rejects.string());
    }
    if (std::filesystem::is_regular_file(rejects) && !LineReader(rejects, max_document_bytes)
                                                          .next()
                                                          .value_or("line,problem")
                                                          .starts_with("line,problem")) {
        fail("{}: will not overwrite a file that is not a list of rejects", rejects.string());
    }
}

void warn_of_doubts(const std::string& path, const service::AccountsFile& file, const ImportReport& report) {
    if (!file.ignored().empty()) {
        warn(fmt::format(
            "{}: heel reads nothing from {}; every pet item that an account has belongs under \"held\"", path,
            join(file.ignored(), ", ")));
    }
    if (file.ends_abruptly()) {
        warn(fmt::format("{}: no line break ends the last row; check that the file was not cut short", path));
    }
    for (const auto& [assumption, count] : report.assumed) {
        warn(fmt::format("{}: {} ({})", path, assumption, counted(count, "time")));
    }
}

Exit run_db_import(const Arguments& arguments) {
    const auto world = service::WorldFile::load(arguments.text("world"));
    ImportTransaction transaction(arguments, world);
    const std::string& path = arguments.words()[0];
    const std::optional<std::string> rejects = arguments.text("rejects");
    service::AccountsFile file(path, transaction.rules());
    ImportReport report;
    if (rejects) {
        check_rejects_path(*rejects, path);
        report.rejects = csv_line(file.rejects_header());
    }

    for (std::vector<AccountRow> rows; !(rows = file.next_batch()).empty();) {
        if (rejects ||
            (report.bad == 0 && std::ranges::all_of(rows, &std::string::empty, &AccountRow::problem))) {
            report.written += transaction.add(rows);
        }
        std::ranges::for_each(rows, [&](const AccountRow& row) { report.add(row, path); });
    }
    if (report.bad > 0 && !rejects) {
        fail("{}, so nothing was imported; --rejects FILE takes the good rows and lists every bad one",
             counted(report.bad, "bad row"));
    }
    warn_of_doubts(path, file, report);
    // The list is written first, so that no row is left out without a record of it.
    if (rejects) {
        write_atomically(*rejects, report.rejects.value());
    }
    if (!arguments.has("dry-run")) {
        transaction.commit();
    }
    print(fmt::format("{} {} into realm {}; {} there already{}\n",
                      arguments.has("dry-run") ? "would import" : "imported",
                      counted(report.written, "account"), quote(world.realm()),
                      grouped(static_cast<std::int64_t>(report.good - report.written)),
                      rejects ? fmt::format("; {} left out and listed in {}", counted(report.bad, "bad row"),
                                            printable(*rejects))
                              : ""));
    return Exit::fine;
}

}  // namespace

Command db_import_command() {
    return {
        "db import",
        "ACCOUNTS.csv",
        "Take in an existing server's pets\nThe columns are account, pet_out, pet_insured and held. One bad "
        "row stops it all, unless --rejects is given.",
        "heel db import examples/accounts.csv --dry-run",
        Database::with_options({{"dry-run", "", "check the file against the database, and change nothing"},
                                {"rejects", "FILE", "take the good rows, and list the bad ones here"},
                                world_option(),
                                data_option()}),
        run_db_import};
}

}  // namespace heel::cli
