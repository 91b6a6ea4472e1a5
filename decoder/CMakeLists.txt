heel_library(decoder
    catalogue.cpp definitions.cpp dialect.cpp enum.cpp item.cpp npc.cpp operands.cpp param.cpp read_options.cpp
    claims.cpp claims_file.cpp derive.cpp explain.cpp families.cpp likeness.cpp other_followers.cpp own_pets.cpp
    pairing.cpp pins.cpp sample.cpp source_code.cpp unlisted_forms.cpp
    definition_diff.cpp history.cpp pet_diff.cpp revision.cpp)
target_link_libraries(heel_decoder PUBLIC heel::cache)
