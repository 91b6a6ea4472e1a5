#include <csignal>
#include <fstream>
#include <regex>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "db/migrate.hpp"
#include "db/private/backup.hpp"
#include "db/private/private_cluster.hpp"
#include "db/private/server_programs.hpp"
#include "support/sha256.hpp"
#include "support/text.hpp"

namespace heel::db {
namespace {

namespace fs = std::filesystem;

std::string script_closing() {
    std::vector<std::string> checksums(built_in_migrations().size());
    std::ranges::transform(built_in_migrations(), checksums.begin(),
                           [](const EmbeddedFile& file) { return fingerprint(file.text); });
    return replace_all(restore_scripts()[1].text, "@checksums@", join(checksums, ","));
}

struct Pipe {
    Pipe() {
        std::array<int, 2> ends{};
        if (::pipe2(ends.data(), O_CLOEXEC) != 0) {
            fail_with_errno("a pipe", "cannot create");
        }
        out = Descriptor(ends[0]);
        in = Descriptor(ends[1]);
    }

    Descriptor out;
    Descriptor in;
};

struct Contents {
    /// The folder of the programs that can read the archive.
    fs::path tools;
    /// The lines of `pg_restore --list` that belong to the schema heel.
    std::string list;
};

/// An archive that a newer pg_dump wrote needs a newer pg_restore.
Contents read_contents(const std::vector<fs::path>& candidates, const fs::path& file) {
    const std::regex of_heel(R"(^\d+; \d+ \d+ [A-Z ]+ (heel|- (SCHEMA )?heel) )");
    for (const fs::path& tools : candidates) {
        try {
            Contents contents{tools};
            for (const std::string& line :
                 split(output_of(tools / "pg_restore", {"--list", fs::absolute(file)}), '\n')) {
                contents.list += std::regex_search(line, of_heel) ? line + '\n' : "";
            }
            if (contents.list.find(" TABLE DATA heel migrations ") == std::string::npos) {
                fail_as<BadInput>("it is not a backup of heel's database");
            }
            return contents;
        } catch (const BadInput&) {
            throw;
        } catch (const Error&) {
            if (tools == candidates.back()) {
                throw;
            }
        }
    }
    fail("there is no pg_restore");
}

/// Fits a line of pg_restore's script to this server. A setting lasts only for the transaction, so none is
/// left behind a pooler. The archive's owners and grants count only if no schema is being replaced, and only
/// for the roles that exist.
std::string fitted(const std::string& line) {
    if (line.starts_with("SET transaction_timeout") || line.find("SET SESSION AUTHORIZATION") <= 2) {
        return "";
    }
    if (line.starts_with("SET ")) {
        return "SET LOCAL " + line.substr(4);
    }
    if (line.starts_with("SELECT pg_catalog.set_config(")) {
        return replace_all(line, ", false)", ", true)");
    }
    if (line.starts_with("GRANT ") || line.starts_with("REVOKE ") ||
        line.starts_with("ALTER DEFAULT PRIVILEGES ") ||
        (line.starts_with("ALTER ") && line.find(" OWNER TO ") != std::string::npos)) {
        return fmt::format(
            R"(
            DO $heel$ BEGIN IF to_regnamespace('heel_replaced') IS NULL THEN {} END IF;
            EXCEPTION WHEN undefined_object OR insufficient_privilege THEN NULL; END $heel$;)",
            line);
    }
    return line;
}

void copy_script(const Descriptor& from, const Descriptor& to) {
    constexpr std::size_t bytes_a_write = std::size_t{1} << 16;
    std::ifstream script(fmt::format("/proc/self/fd/{}", from.number()));
    std::string unsent;
    bool is_data = false;
    for (std::string line; std::getline(script, line);) {
        unsent.append(is_data ? line : fitted(line)).append(1, '\n');
        is_data = is_data ? line != "\\." : line.starts_with("COPY ") && line.ends_with(" FROM stdin;");
        if (unsent.size() >= bytes_a_write) {
            write_all(to, "psql", std::exchange(unsent, {}));
        }
    }
    if (!script.eof()) {
        fail("cannot read what pg_restore wrote");
    }
    write_all(to, "psql", unsent);
}

// psql rolls back unless it gets the closing, which follows only if pg_restore has read the whole archive.
void load(const std::string& address, const Contents& contents, const fs::path& file) {
    std::signal(SIGPIPE, SIG_IGN);  // psql leaves at its first error
    Pipe list;
    Pipe script;
    Tool reader(contents.tools / "pg_restore", {"--use-list=/dev/stdin", "--file=-", fs::absolute(file)},
                list.out.number(), script.in.number());
    list.out = Descriptor();
    script.in = Descriptor();
    write_all(std::exchange(list.in, Descriptor()), "pg_restore", contents.list);

    Pipe commands;
    Tool psql(contents.tools / "psql",
              {"--no-psqlrc", "--no-password", "--quiet", "--output=/dev/null", "--set=ON_ERROR_STOP=1",
               "--set=VERBOSITY=terse", "--dbname", address},
              commands.out.number(), -1);
    commands.out = Descriptor();
    try {
        write_all(commands.in, "psql", restore_scripts()[0].text);
        copy_script(script.out, commands.in);
    } catch (const Error&) {
        commands.in = Descriptor();
        psql.finish();
        throw;
    }
    reader.finish();
    try {
        write_all(std::exchange(commands.in, Descriptor()), "psql", script_closing());
    } catch (const Error&) {
        psql.finish();
        throw;
    }
    psql.finish();
}

}  // namespace

void restore(const std::string& url, const fs::path& file) {
    Connection connection(url);
    const std::vector<fs::path> tools = find_tools(connection);
    within(file.string() + ": nothing was restored",
           [&] { load(address_for_tools(url, connection), read_contents(tools, file), file); });
    within(file.string() + ": it was restored, but not migrated", [&] { migrate(connection); });
}

std::optional<fs::path> restore_into_new_version(const fs::path& data_dir, const fs::path& file) {
    const fs::path folder = data_dir / "postgres";
    const std::optional<int> version = PrivateCluster::version_in(data_dir);
    const Descriptor lock(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    if (!version || *version >= major_version_of(find_server(std::nullopt) / "postgres") ||
        ::flock(lock.number(), LOCK_EX | LOCK_NB) != 0) {
        return std::nullopt;
    }
    fs::path kept = data_dir / fmt::format("postgres-{}", *version);
    if (fs::exists(kept)) {
        fail("{}: the old database would be kept here, so move this away first", kept.string());
    }
    try {
        restore(PrivateCluster(kept).url(), file);
        if (::renameat2(AT_FDCWD, (kept / "postgres").c_str(), AT_FDCWD, folder.c_str(), RENAME_EXCHANGE) !=
            0) {
            fail_with_errno(folder, "cannot replace");
        }
    } catch (const Error&) {
        fs::remove_all(kept);
        throw;
    }
    return kept;
}

}  // namespace heel::db
