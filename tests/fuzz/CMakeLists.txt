# Only scripts/fuzz, with clang and libFuzzer, links these. Other builds know them so that lint does.
file(GLOB sources CONFIGURE_DEPENDS *_fuzz.cpp)
add_library(fuzz_harness OBJECT EXCLUDE_FROM_ALL fuzzer.cpp)
heel_configure(fuzz_harness)
target_link_libraries(fuzz_harness PUBLIC heel::decoder heel::fetch heel::http heel::pet_table heel::world test_programs)

foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    add_executable(${name} EXCLUDE_FROM_ALL ${source})
    heel_configure(${name})
    target_link_libraries(${name} PRIVATE fuzz_harness -fsanitize=fuzzer)
endforeach()
