# Built by scripts/bench-*, and not with the tests.

# The baseline links nothing but libbz2, so that it pays for no other library's start.
add_executable(bench_bzip2 EXCLUDE_FROM_ALL bzip2_alone.cpp)
heel_configure(bench_bzip2)
target_link_libraries(bench_bzip2 PRIVATE BZip2::BZip2)

add_executable(bench_grow_cache EXCLUDE_FROM_ALL grow_cache.cpp)
heel_configure(bench_grow_cache)
target_link_libraries(bench_grow_cache PRIVATE heel::decoder)

add_executable(bench_dice EXCLUDE_FROM_ALL dice.cpp)
heel_configure(bench_dice)
target_link_libraries(bench_dice PRIVATE heel::rates)

add_executable(bench_tick EXCLUDE_FROM_ALL load.cpp tick.cpp)
heel_configure(bench_tick)
target_link_libraries(bench_tick PRIVATE heel::db test_programs)

add_executable(bench_search EXCLUDE_FROM_ALL search.cpp)
heel_configure(bench_search)
target_link_libraries(bench_search PRIVATE heel::db test_programs)
