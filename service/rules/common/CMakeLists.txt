heel_library(rules_common inputs.cpp wording.cpp)
target_link_libraries(heel_rules_common PUBLIC heel::kernel)
