#include "db/functions.hpp"

#include "db/queue.hpp"
#include "db/records/erasure.hpp"
#include "service/world/limits.hpp"
#include "support/sha256.hpp"
#include "support/text.hpp"

namespace heel::db {
namespace {

/// The files name what they share with the C++ source as @NAME@.
std::string functions_script() {
    namespace limits = world::limits;
    const std::map<std::string, std::string> shared{
        {"@events_for_debits@", std::to_string(limits::events_for_debits)},
        {"@identity_of_row@", std::string(identity_of_row)},
        {"@is_shown@", is_shown},
        {"@queued_bytes_a_tick@", std::to_string(limits::queued_bytes_a_tick)},
        {"@queued_requests@", std::to_string(limits::queued_requests)},
        {"@waiting_rows_a_login@", std::to_string(limits::waiting_rows_a_login)}};
    std::string script;
    for (const EmbeddedFile& file : built_in_functions()) {
        script += file.text;
    }
    for (const auto& [name, value] : shared) {
        script = replace_all(script, name, value);
    }
    return script;
}

}  // namespace

void install_functions(Connection& connection) {
    const std::string script = functions_script();
    const std::string version = fmt::format("SELECT '{}'", fingerprint(script));
    const bool is_changed =
        connection
            .query("SELECT FROM pg_proc WHERE oid = to_regproc('heel.functions_version') AND prosrc = $1",
                   {version})
            .empty();
    if (is_changed) {
        connection.execute(script);
        connection.execute(fmt::format(
            "CREATE OR REPLACE FUNCTION heel.functions_version() RETURNS text LANGUAGE sql AS $${}$$",
            version));
    }
    connection.query("SELECT heel.create_views($1)", {is_changed});
}

}  // namespace heel::db
