heel_library(rules_osrs
    data.cpp documents.cpp forms.cpp handling.cpp ledger.cpp pet_columns.cpp probita.cpp receipt.cpp
    repair.cpp resolve.cpp rolls.cpp rules.cpp trail.cpp)
target_link_libraries(heel_rules_osrs PUBLIC heel::rules_common heel::decoder)
