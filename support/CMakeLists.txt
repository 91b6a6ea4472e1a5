heel_library(support csv.cpp data_files.cpp files.cpp json.cpp line_reader.cpp parallel.cpp sha256.cpp text.cpp yaml.cpp)
target_link_libraries(heel_support PUBLIC Boost::json fmt::fmt PRIVATE OpenSSL::Crypto PkgConfig::yaml_cpp Threads::Threads)
