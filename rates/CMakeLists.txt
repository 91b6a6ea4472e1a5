heel_library(rates
    # The table
    activities.cpp counting.cpp era.cpp formula.cpp inputs.cpp own_rates.cpp provenance.cpp rate_history.cpp rate_reader.cpp rate_table.cpp
    rate_table_file.cpp world_rates.cpp
    # Arithmetic and dice
    binomial.cpp dice.cpp exact_chance.cpp experience.cpp fraction.cpp quantities.cpp
    # Questions
    audit.cpp caveats.cpp odds.cpp plan.cpp query.cpp question.cpp report.cpp roll_adder.cpp roll_log.cpp running_counts.cpp simulate.cpp
    # Players
    loot_log.cpp luck.cpp player_file.cpp player_record.cpp player_rolls.cpp runelite_profile.cpp)
set_source_files_properties(fraction.cpp roll_log.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(heel_rates PUBLIC heel::support PRIVATE OpenSSL::Crypto)
