heel_library(fetch downloader.cpp fetch.cpp listing.cpp)
target_link_libraries(heel_fetch PUBLIC heel::cache)
# libcurl is loaded on demand, so only its headers are needed here.
target_include_directories(heel_fetch SYSTEM PRIVATE ${CURL_INCLUDE_DIRS})
