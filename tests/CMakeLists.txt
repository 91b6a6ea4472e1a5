find_package(Boost 1.81 REQUIRED CONFIG COMPONENTS unit_test_framework)


add_library(test_paths STATIC harness/paths.cpp)
heel_configure(test_paths)
target_link_libraries(test_paths PUBLIC heel::support)
target_compile_definitions(test_paths PRIVATE
    HEEL_SOURCE_DIR="${PROJECT_SOURCE_DIR}" HEEL_PROGRAM="${PROJECT_BINARY_DIR}/heel")

file(GLOB sources CONFIGURE_DEPENDS harness/*.cpp */*_test.cpp */*/*_test.cpp)
list(FILTER sources EXCLUDE REGEX "harness/paths.cpp$")
add_executable(heel_tests ${sources})
heel_configure(heel_tests)
# The libraries are what is under test. The tests themselves only have to compile quickly.
target_compile_options(heel_tests PRIVATE -O0)
target_link_libraries(heel_tests PRIVATE
    heel::db heel::decoder heel::fetch heel::priv heel::service test_paths
    Boost::unit_test_framework CURL::libcurl LibArchive::LibArchive OpenSSL::Crypto)
add_dependencies(heel_tests heel)

# Each file is one suite, named as the file is.
foreach(source IN LISTS sources)
    if(source MATCHES "([a-z_0-9]+)_test\\.cpp$")
        set(suite ${CMAKE_MATCH_1})
        add_test(NAME ${suite} COMMAND heel_tests --run_test=${suite}_test --report_level=short)
        set_tests_properties(${suite} PROPERTIES TIMEOUT 300 SKIP_RETURN_CODE 77)
    endif()
endforeach()

add_subdirectory(bench)
add_subdirectory(fuzz)
