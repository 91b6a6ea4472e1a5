heel_library(kernel
    account_snapshot.cpp appearance.cpp backpack.cpp documents.cpp draft.cpp erasure.cpp follower_updates.cpp followers.cpp login.cpp
    memory_store.cpp messages.cpp order.cpp orders.cpp player.cpp request_context.cpp requests.cpp resumption.cpp
    rounds.cpp sessions.cpp staff.cpp tick.cpp view.cpp world.cpp)
target_link_libraries(heel_kernel PUBLIC heel::rates)
