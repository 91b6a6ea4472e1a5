heel_library(rules_shop area.cpp buying.cpp company.cpp rules.cpp setup.cpp staff.cpp)
target_link_libraries(heel_rules_shop PUBLIC heel::rules_common)
