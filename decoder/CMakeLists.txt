heel_library(decoder
    catalogue.cpp claims.cpp claims_file.cpp definitions.cpp derive.cpp dialect.cpp enum.cpp families.cpp item.cpp likeness.cpp
    npc.cpp operands.cpp pairing.cpp sample.cpp)
target_link_libraries(heel_decoder PUBLIC heel::cache)
