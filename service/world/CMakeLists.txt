heel_library(kernel
    appearance.cpp backpack.cpp courier.cpp digest.cpp documents.cpp draft.cpp fields.cpp followers.cpp memory_store.cpp player.cpp queue.cpp
    requests.cpp sessions.cpp tick.cpp turn.cpp wire_in.cpp wire_out.cpp world.cpp)
target_link_libraries(heel_kernel PUBLIC heel::rates PRIVATE Threads::Threads)
