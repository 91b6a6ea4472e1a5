#pragma once

#include "db/connection.hpp"
#include "service/staff_records.hpp"

namespace heel::db {

/// By the beginning of an id or a display name. docs/guides/staff.md gives the rules.
std::vector<service::AccountMatch> search_accounts(Connection& connection, const std::string& realm,
                                                   const std::string& typed);
std::vector<service::AccountMatch> list_online(Connection& connection, const std::string& world);

}  // namespace heel::db
