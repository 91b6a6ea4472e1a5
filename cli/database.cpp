#include "cli/database.hpp"

#include "support/error.hpp"

namespace heel::cli {

std::vector<Option> Database::with_options(std::vector<Option> options) {
    options.insert(options.begin(),
                   {{"db", "URL", "a PostgreSQL URL or connection string"},
                    {"data-dir", "DIR", "without --db, run a private PostgreSQL here (default: heel-data)"}});
    return options;
}

Database::Database(const Arguments& arguments) {
    if (arguments.has("db") && arguments.has("data-dir")) {
        fail("give --db or --data-dir, not both");
    }
    url_ = arguments.has("db") ? *arguments.text("db")
                               : cluster_.emplace(arguments.text("data-dir").value_or("heel-data")).url();
}

void Database::revive() {
    if (cluster_) {
        cluster_->revive();
    }
}

}  // namespace heel::cli
