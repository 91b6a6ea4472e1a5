add_subdirectory(world)
add_subdirectory(rules/common)
add_subdirectory(rules/absence)
add_subdirectory(rules/minis)
add_subdirectory(rules/osrs)
add_subdirectory(rules/shop)
add_subdirectory(rules/taming)

heel_library(service accounts_file.cpp world_file.cpp)
target_link_libraries(heel_service PUBLIC heel::world
    PRIVATE heel::rules_absence heel::rules_minis heel::rules_osrs heel::rules_shop heel::rules_taming)

add_subdirectory(host)
add_subdirectory(http)
