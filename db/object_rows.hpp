#pragma once

#include "db/connection.hpp"
#include "service/world/store.hpp"

/// heel.objects and heel.timers: what is a world's own. Each is one statement.
namespace heel::db {

std::vector<world::StoredObject> read_objects(Connection& connection, const std::string& world);
void write_objects(Connection& connection, const std::string& world,
                   const std::vector<world::StoredObject>& objects);

std::vector<world::Timer> read_timers(Connection& connection, const std::string& world);
void write_timers(Connection& connection, const std::string& world, const std::vector<world::Timer>& set,
                  const std::vector<std::int64_t>& done);

}  // namespace heel::db
