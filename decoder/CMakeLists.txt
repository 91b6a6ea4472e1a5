heel_library(decoder
    catalogue.cpp definitions.cpp dialect.cpp enum.cpp item.cpp npc.cpp operands.cpp param.cpp
    claims.cpp claims_file.cpp derive.cpp explain.cpp families.cpp likeness.cpp pairing.cpp pins.cpp sample.cpp
    definition_diff.cpp pet_diff.cpp pet_table.cpp pet_table_file.cpp revision.cpp)
target_link_libraries(heel_decoder PUBLIC heel::cache)
