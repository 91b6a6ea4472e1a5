heel_library(http routes.cpp server.cpp target.cpp)
target_link_libraries(heel_http PUBLIC heel::service PRIVATE Boost::headers Threads::Threads spdlog::spdlog)
