# In a function, so that the game's own Boost_LIBRARIES and the like stay as they were.
function(heel_find_dependencies folder)
    set(required "")
    if(heel_FIND_REQUIRED)
        set(required REQUIRED)
    endif()
    include(${folder}/dependencies.cmake)
endfunction()
heel_find_dependencies(${CMAKE_CURRENT_LIST_DIR})

foreach(heel_needs IN ITEMS
        Boost::json BZip2::BZip2 fmt::fmt ICU::uc LibArchive::LibArchive LibLZMA::LibLZMA OpenSSL::Crypto
        PkgConfig::heel_yaml_cpp Threads::Threads ZLIB::ZLIB)
    if(NOT TARGET ${heel_needs})
        set(heel_FOUND FALSE)
        set(heel_NOT_FOUND_MESSAGE "heel needs ${heel_needs}")
        return()
    endif()
endforeach()
include(${CMAKE_CURRENT_LIST_DIR}/heel-targets.cmake)
