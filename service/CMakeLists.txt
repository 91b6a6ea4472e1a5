add_subdirectory(world)
add_subdirectory(rules/osrs)

heel_library(service world_file.cpp)
target_link_libraries(heel_service PUBLIC heel::world PRIVATE heel::rules_osrs)

add_subdirectory(http)
