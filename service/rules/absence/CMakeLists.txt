add_subdirectory(duktape)
heel_library(rules_absence meter.cpp owner.cpp rules.cpp script.cpp setup.cpp stage.cpp)
target_link_libraries(heel_rules_absence PUBLIC heel::rules_common PRIVATE $<BUILD_INTERFACE:heel_duktape>)
