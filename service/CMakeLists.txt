add_subdirectory(world)
add_subdirectory(rules/common)
add_subdirectory(rules/absence)
add_subdirectory(rules/minis)
add_subdirectory(rules/osrs)
add_subdirectory(rules/shop)
add_subdirectory(rules/taming)
add_subdirectory(wire)

# The kernel with its rule sets and their data: a whole world.
heel_library(world accounts_file.cpp embedded_world.cpp world_file.cpp)
target_link_libraries(heel_world PUBLIC heel::kernel heel::priv heel::wire
    PRIVATE heel::rules_absence heel::rules_minis heel::rules_osrs heel::rules_shop heel::rules_taming)
