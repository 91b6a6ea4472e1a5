heel_library(pet_table
    baseline.cpp columns.cpp document_table.cpp enum_table.cpp findings.cpp source_tokens.cpp table_file.cpp toml_table.cpp)
target_link_libraries(heel_pet_table PUBLIC heel::decoder)
# toml++ is compiled into the one file that uses it, so the program has no further library to load.
target_include_directories(heel_pet_table SYSTEM PRIVATE
    $<TARGET_PROPERTY:tomlplusplus::tomlplusplus,INTERFACE_INCLUDE_DIRECTORIES>)
set_source_files_properties(toml_table.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
