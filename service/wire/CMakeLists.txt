heel_library(wire digest.cpp fields.cpp openapi.cpp protocol.cpp protocols.cpp reports.cpp requests_in.cpp staff.cpp tick_in.cpp tick_out.cpp)
target_link_libraries(heel_wire PUBLIC heel::kernel
    PRIVATE heel::rules_absence heel::rules_minis heel::rules_osrs heel::rules_shop heel::rules_taming)
set_source_files_properties(protocols.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
