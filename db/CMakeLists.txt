heel_library(db
    # Connections and the schema
    address.cpp connection.cpp diagnosis.cpp functions.cpp migrate.cpp values.cpp watchdog.cpp
    # The tick
    account_rows.cpp commit_call.cpp postgres_store.cpp world_lock.cpp
    # Records
    account_search.cpp erasure.cpp history.cpp postgres_records.cpp pruning.cpp roll_counts.cpp staff_actions.cpp transfer.cpp
    # PostgreSQL's programs
    backup.cpp private_cluster.cpp process.cpp restore.cpp server_programs.cpp)
set_source_files_properties(connection.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
file(GLOB migrations CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} migrations/*.sql)
heel_embed(heel_db db/migrate.hpp heel::db::built_in_migrations ${migrations})
file(GLOB functions CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} functions/*.sql)
heel_embed(heel_db db/functions.hpp heel::db::built_in_functions ${functions})
target_link_libraries(heel_db PUBLIC heel::wire PRIVATE PkgConfig::pq)
