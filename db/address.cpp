#include "db/address.hpp"

#include <cstdlib>
#include <map>
#include <memory>

#include <libpq-fe.h>

#include "support/error.hpp"
#include "support/text.hpp"

namespace heel::db {
namespace {

using Settings = std::map<std::string, std::string>;

/// libpqxx has no parser of addresses, so this is libpq's.
Settings parse_address(const std::string& typed) {
    const std::unique_ptr<PQconninfoOption, decltype(&PQconninfoFree)> options(
        PQconninfoParse(typed.c_str(), nullptr), PQconninfoFree);
    if (!options) {
        fail(
            "the database's address is neither a URL (postgresql://USER@HOST/NAME) nor a connection string "
            "(host=HOST dbname=NAME); it is not repeated here, in case it holds a password");
    }
    Settings settings;
    for (const PQconninfoOption* option = options.get(); option->keyword != nullptr; ++option) {
        if (option->val != nullptr) {
            settings[option->keyword] = option->val;
        }
    }
    return settings;
}

void move_to_front(Settings& settings, const Server& server) {
    const auto list_of = [&](const char* key) {
        return split(settings.contains(key) ? settings.at(key) : "", ',');
    };
    const std::vector<std::string> hosts = list_of(settings.contains("host") ? "host" : "hostaddr");
    const std::vector<std::string> ports = list_of("port");
    for (std::size_t i = 0; i < hosts.size(); ++i) {
        if (hosts[i] != server.host ||
            (ports.size() == hosts.size() && !ports[i].empty() && ports[i] != server.port)) {
            continue;
        }
        for (const char* key : {"host", "hostaddr", "port"}) {
            if (std::vector<std::string> values = list_of(key); i > 0 && values.size() == hosts.size()) {
                std::swap(values[0], values[i]);
                settings[key] = join(values, ",");
            }
        }
        return;
    }
}

}  // namespace

Address::Address(const std::string& typed, const Server& first) {
    Settings settings = parse_address(typed);
    move_to_front(settings, first);
    settings["client_encoding"] = "UTF8";
    settings.emplace("fallback_application_name", "heel");
    if (std::getenv("PGCONNECT_TIMEOUT") == nullptr) {
        settings.emplace("connect_timeout", "2");  // the least that libpq takes
    }
    for (const auto& [key, value] : settings) {
        connection_string_ +=
            fmt::format("{}='{}' ", key, replace_all(replace_all(value, "\\", "\\\\"), "'", "\\'"));
    }
    if (const std::size_t scheme = typed.find("://"); scheme != std::string::npos) {
        const std::size_t last_at = typed.rfind('@');
        ambiguous_ = last_at != std::string::npos && typed.find_first_of("@/", scheme + 3) < last_at;
    }
}

}  // namespace heel::db
