find_package(Boost 1.81 REQUIRED CONFIG COMPONENTS unit_test_framework)
find_package(CURL REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS harness/*.cpp */*_test.cpp */*/*_test.cpp)
add_executable(heel_tests ${sources})
heel_configure(heel_tests)
# The libraries are what is under test. The tests themselves only have to compile quickly.
target_compile_options(heel_tests PRIVATE -O0)
target_link_libraries(heel_tests PRIVATE
    heel::db heel::decoder heel::priv heel::service Boost::unit_test_framework CURL::libcurl)
add_dependencies(heel_tests heel)
set_source_files_properties(harness/paths.cpp PROPERTIES COMPILE_DEFINITIONS
    "HEEL_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";HEEL_PROGRAM=\"$<TARGET_FILE:heel>\"")

# Each file is one suite, named as the file is.
foreach(source IN LISTS sources)
    if(source MATCHES "([a-z_0-9]+)_test\\.cpp$")
        set(suite ${CMAKE_MATCH_1})
        add_test(NAME ${suite} COMMAND heel_tests --run_test=${suite}_test --report_level=short)
        set_tests_properties(${suite} PROPERTIES TIMEOUT 300 SKIP_RETURN_CODE 77)
    endif()
endforeach()
