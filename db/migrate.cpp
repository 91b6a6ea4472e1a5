#include "db/migrate.hpp"

#include "db/functions.hpp"
#include "support/error.hpp"
#include "support/sha256.hpp"

namespace heel::db {
namespace {

std::string name_of(const EmbeddedFile& migration) {
    return std::filesystem::path(migration.name).stem();
}

/// Asks before it creates, so that a role with no right to create can run on a schema that was made for it.
void create_bookkeeping(Connection& connection) {
    if (connection.query("SELECT 1 FROM pg_namespace WHERE nspname = 'heel'").empty()) {
        connection.execute("CREATE SCHEMA heel");
    }
    if (connection.query("SELECT 1 FROM pg_tables WHERE schemaname = 'heel' AND tablename = 'migrations'")
            .empty()) {
        connection.execute(R"(
            CREATE TABLE heel.migrations (
                number     integer PRIMARY KEY,
                name       text NOT NULL,
                checksum   text NOT NULL,
                applied_at timestamptz NOT NULL DEFAULT now()))");
    }
}

}  // namespace

std::vector<std::string> migrate_in_transaction(Connection& connection,
                                                std::span<const EmbeddedFile> migrations) {
    // In any encoding but UTF-8, one account's name could make a tick fail however often it is sent.
    if (const std::string encoding = connection.query("SHOW server_encoding")[0].text(0);
        encoding != "UTF8" && encoding != "SQL_ASCII") {
        fail("the database's encoding is {}; heel needs UTF8", encoding);
    }
    // Several worlds may start at once.
    connection.execute("SELECT pg_advisory_xact_lock(hashtextextended('heel migrations', 0))");
    create_bookkeeping(connection);
    // What an administrator migrates must still belong to the role that runs the worlds.
    connection.execute(R"(
        SELECT set_config('role', tableowner::text, true) FROM pg_tables
        WHERE schemaname = 'heel' AND tablename = 'migrations' AND tableowner <> current_user AND pg_has_role(tableowner, 'USAGE'))");
    const std::vector<Row> applied =
        connection.query("SELECT name, checksum FROM heel.migrations ORDER BY number");
    if (applied.size() > migrations.size()) {
        fail("the database is at migration {}, from a newer heel; this one knows {}", applied.size(),
             migrations.size());
    }
    std::vector<std::string> names;
    for (std::size_t i = 0; i < migrations.size(); ++i) {
        const std::string checksum = fingerprint(migrations[i].text);
        if (i >= applied.size()) {
            names.push_back(name_of(migrations[i]));
            within(fmt::format("migration {}", names.back()),
                   [&] { connection.execute(std::string(migrations[i].text)); });
            connection.query("INSERT INTO heel.migrations (number, name, checksum) VALUES ($1, $2, $3)",
                             {static_cast<std::int64_t>(i + 1), names.back(), checksum});
        } else if (applied[i].text(1) != checksum) {
            fail("the database's migration {} is not this heel's {}", applied[i].text(0),
                 name_of(migrations[i]));
        }
    }
    if (migrations.size() == built_in_migrations().size()) {
        install_functions(connection);
    }
    return names;
}

std::vector<std::string> migrate(Connection& connection, std::span<const EmbeddedFile> migrations) {
    return connection.in_transaction([&] { return migrate_in_transaction(connection, migrations); });
}

void require_migrated(Connection& connection) {
    if (connection.query("SELECT to_regclass('heel.migrations')")[0].is_null(0)) {
        fail("no world has run on this database");
    }
    const std::size_t applied = connection.query("SELECT 1 FROM heel.migrations").size();
    if (applied != built_in_migrations().size()) {
        fail("the database is at migration {} and this heel at {}; {}", applied, built_in_migrations().size(),
             applied < built_in_migrations().size() ? "run `heel db migrate`" : "use a newer heel");
    }
}

}  // namespace heel::db
