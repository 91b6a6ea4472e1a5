heel_library(cache
    builder.cpp bytes.cpp cache.cpp compression.cpp container.cpp disk_store.cpp disk_writer.cpp folder.cpp group.cpp open_store.cpp
    reference_table.cpp store.cpp)
target_link_libraries(heel_cache PUBLIC heel::support PRIVATE BZip2::BZip2 LibLZMA::LibLZMA ZLIB::ZLIB)
