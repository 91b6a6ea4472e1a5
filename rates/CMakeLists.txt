heel_library(rates
    dice.cpp experience.cpp provenance.cpp rate_table.cpp rate_table_file.cpp report.cpp world_rates.cpp
    audit.cpp binomial.cpp odds.cpp plan.cpp quantities.cpp question.cpp roll_log.cpp simulate.cpp)
target_link_libraries(heel_rates PUBLIC heel::support PRIVATE OpenSSL::Crypto)
