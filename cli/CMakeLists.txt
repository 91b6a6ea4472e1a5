add_executable(heel
    archive_options.cpp arguments.cpp cache_options.cpp chart.cpp chart_svg.cpp claims_text.cpp commands.cpp database.cpp
    diff_text.cpp help.cpp
    luck_text.cpp main.cpp method_options.cpp options.cpp output.cpp own_token.cpp progress.cpp
    rate_options.cpp rate_text.cpp remote.cpp style.cpp table.cpp
    # The commands
    cache_cat.cpp cache_fetch.cpp cache_info.cpp cache_list.cpp cache_sample.cpp cache_verify.cpp
    check.cpp claims.cpp diff.cpp dump.cpp history.cpp
    rates_audit.cpp rates_list.cpp rates_luck.cpp rates_odds.cpp rates_plan.cpp rates_show.cpp rates_simulate.cpp
    db_backup.cpp db_export.cpp db_history.cpp db_import.cpp db_migrate.cpp health.cpp init.cpp minis.cpp reload.cpp replay.cpp serve.cpp
    admin.cpp token.cpp
    completions.cpp manual.cpp)
heel_configure(heel)
target_compile_definitions(heel PRIVATE HEEL_VERSION="${PROJECT_VERSION}")
target_link_libraries(heel PRIVATE
    heel::db heel::decoder heel::fetch heel::http heel::pet_table heel::priv heel::rules_minis Boost::program_options
    Boost::url CURL::libcurl)
set_target_properties(heel PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(HEEL_JEMALLOC)
    pkg_check_modules(jemalloc REQUIRED IMPORTED_TARGET jemalloc)
    target_link_libraries(heel PRIVATE PkgConfig::jemalloc)
    target_compile_definitions(heel PRIVATE HEEL_JEMALLOC)
endif()

# The program writes these itself, so they cannot differ from its options.
add_custom_command(TARGET heel POST_BUILD
    COMMAND heel manual > heel.1
    COMMAND gzip -9 --no-name --force heel.1
    COMMAND heel completions bash > heel.bash
    COMMAND heel completions zsh > _heel
    BYPRODUCTS heel.1.gz heel.bash _heel)
