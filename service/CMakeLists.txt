add_subdirectory(world)
add_subdirectory(rules/osrs)

heel_library(service accounts_file.cpp world_file.cpp)
target_link_libraries(heel_service PUBLIC heel::world PRIVATE heel::rules_osrs)

add_subdirectory(host)
add_subdirectory(http)
