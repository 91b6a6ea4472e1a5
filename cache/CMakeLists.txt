heel_library(cache
    builder.cpp bytes.cpp bzip2.cpp cache.cpp compression.cpp container.cpp disk_store.cpp disk_writer.cpp
    folder.cpp group.cpp on_demand.cpp open_store.cpp openrs2_store.cpp packed_folder.cpp
    reference_table.cpp runelite_store.cpp store.cpp verify.cpp)
target_link_libraries(heel_cache
    PUBLIC heel::support PRIVATE BZip2::BZip2 LibLZMA::LibLZMA OpenSSL::Crypto ZLIB::ZLIB ${CMAKE_DL_LIBS})
# libarchive is loaded on demand, so only its headers are needed here.
target_include_directories(heel_cache SYSTEM PRIVATE ${LibArchive_INCLUDE_DIRS})
