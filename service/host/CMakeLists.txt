heel_library(host clocked_ticks.cpp fault_log.cpp feed.cpp host.cpp log.cpp playback.cpp prometheus.cpp recorder.cpp status.cpp worker.cpp)
target_link_libraries(heel_host PUBLIC heel::db heel::world PRIVATE Threads::Threads spdlog::spdlog)
