add_subdirectory(duktape)
heel_library(rules_absence bounded_heap.cpp owner.cpp rules.cpp script.cpp script_run.cpp setup.cpp)
target_link_libraries(heel_rules_absence PUBLIC heel::rules_common PRIVATE $<BUILD_INTERFACE:heel_duktape>)
