heel_library(world
    backpack.cpp fields.cpp followers.cpp memory_store.cpp player.cpp queue.cpp requests.cpp sessions.cpp
    tick.cpp turn.cpp wire.cpp world.cpp)
target_link_libraries(heel_world PUBLIC heel::rates)
