heel_library(db
    account_rows.cpp address.cpp connection.cpp migrate.cpp object_rows.cpp postgres_records.cpp postgres_store.cpp
    private_cluster.cpp process.cpp queue.cpp roll_counts.cpp transfer.cpp watchdog.cpp world_lock.cpp)
file(GLOB migrations CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} migrations/*.sql)
heel_embed(heel_db db/migrate.hpp heel::db::built_in_migrations ${migrations})
target_link_libraries(heel_db PUBLIC heel::kernel PRIVATE PkgConfig::pqxx Threads::Threads)
