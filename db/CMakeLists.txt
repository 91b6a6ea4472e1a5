heel_library(db
    account_rows.cpp account_search.cpp address.cpp connection.cpp diagnosis.cpp erasure.cpp event_rows.cpp history.cpp migrate.cpp object_rows.cpp postgres_records.cpp postgres_store.cpp
    private_cluster.cpp process.cpp pruning.cpp queue.cpp roll_counts.cpp server_programs.cpp staff_actions.cpp transfer.cpp values.cpp  world_lock.cpp)
file(GLOB migrations CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} migrations/*.sql)
heel_embed(heel_db db/migrate.hpp heel::db::built_in_migrations ${migrations})
target_link_libraries(heel_db PUBLIC heel::wire PRIVATE PkgConfig::pq)
