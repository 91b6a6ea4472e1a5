heel_library(cache
    builder.cpp bytes.cpp bzip2.cpp cache.cpp compression.cpp container.cpp disk_store.cpp disk_writer.cpp
    folder.cpp group.cpp open_store.cpp openrs2_store.cpp packed_folder.cpp
    reference_table.cpp runelite_store.cpp store.cpp verify.cpp)
target_link_libraries(heel_cache
    PUBLIC heel::support PRIVATE BZip2::BZip2 LibArchive::LibArchive LibLZMA::LibLZMA OpenSSL::Crypto ZLIB::ZLIB)
