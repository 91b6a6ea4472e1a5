#include "db/address.hpp"

#include <cstdlib>
#include <memory>

#include <libpq-fe.h>

#include "support/error.hpp"
#include "support/text.hpp"

namespace heel::db {

Address::Address(const std::string& typed)
    // Two seconds is the least that libpq takes. Of two settings of one name, the later holds.
    : connection_string_(std::getenv("PGCONNECT_TIMEOUT") != nullptr ? "" : "connect_timeout=2 ") {
    const std::unique_ptr<PQconninfoOption, decltype(&PQconninfoFree)> options(
        PQconninfoParse(typed.c_str(), nullptr), PQconninfoFree);
    if (!options) {
        fail(
            "the database's address is neither a URL (postgresql://USER@HOST/NAME) nor a connection string "
            "(host=HOST dbname=NAME); it is not repeated here, in case it holds a password");
    }
    connection_string_ += "fallback_application_name=heel";
    for (const PQconninfoOption* option = options.get(); option->keyword != nullptr; ++option) {
        if (option->val != nullptr) {
            const std::string value = replace_all(replace_all(option->val, "\\", "\\\\"), "'", "\\'");
            connection_string_ += fmt::format(" {}='{}'", option->keyword, value);
        }
    }
    if (const std::size_t scheme = typed.find("://"); scheme != std::string::npos) {
        const std::size_t last_at = typed.rfind('@');
        ambiguous_ = last_at != std::string::npos && typed.find_first_of("@/", scheme + 3) < last_at;
    }
}

}  // namespace heel::db
