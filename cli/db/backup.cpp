#include "db/private/backup.hpp"

#include "cli/db/database.hpp"
#include "cli/output/output.hpp"
#include "support/phrases.hpp"
#include "support/utf8.hpp"

namespace heel::cli {
namespace {

Exit run_db_backup(const Arguments& arguments) {
    const std::string& file = arguments.words()[0];
    db::back_up(Database::existing(arguments).url(), file);
    print(fmt::format("wrote {}, of {}; keep it private, as it has the secret of each world's dice\n",
                      printable(file), counted(std::filesystem::file_size(file), "byte")));
    return Exit::fine;
}

Exit run_db_restore(const Arguments& arguments) {
    const std::string& file = arguments.words()[0];
    if (!db::is_archive(file)) {
        fail_as<BadInput>("{}: {}", file,
                          std::filesystem::exists(file)
                              ? "it is not a backup that `heel db backup` or `pg_dump --format custom` wrote"
                              : "there is no such file");
    }
    if (const auto kept =
            arguments.has("db") ? std::nullopt : db::restore_into_new_version(data_dir(arguments), file)) {
        print(fmt::format("restored {} into a newer PostgreSQL; the old database is kept in {}\n",
                          printable(file), printable(kept->string())));
    } else {
        db::restore(Database(arguments).url(), file);
        print(fmt::format("restored {}\n", printable(file)));
    }
    return Exit::fine;
}

}  // namespace

Command db_backup_command() {
    return {"db backup",
            "FILE",
            "Back the database up, while its worlds run or not",
            "heel db backup heel.dump",
            Database::with_options({}),
            run_db_backup};
}

Command db_restore_command() {
    return {"db restore",
            "FILE",
            "Replace the database with a backup, while its worlds run or not\nA private database that is "
            "stopped also moves to the newest PostgreSQL that is installed.",
            "heel db restore heel.dump",
            Database::with_options({}),
            run_db_restore};
}

}  // namespace heel::cli
