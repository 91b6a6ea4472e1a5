heel_library(rates dice.cpp provenance.cpp rate_table.cpp rate_table_file.cpp report.cpp world_rates.cpp)
target_link_libraries(heel_rates PUBLIC heel::support PRIVATE OpenSSL::Crypto)
