# The headers that are a promise. Other programs see these and no others, as <heel/FOLDER/NAME.hpp>.
set(public_headers
    cache/bytes.hpp cache/cache.hpp cache/compression.hpp cache/container.hpp cache/group.hpp cache/reference_table.hpp
    cache/store.hpp cache/verify.hpp
    decoder/catalogue.hpp decoder/claims.hpp decoder/claims_file.hpp decoder/definitions.hpp decoder/dialect.hpp
    decoder/enum.hpp decoder/item.hpp decoder/npc.hpp decoder/operands.hpp decoder/param.hpp decoder/pet_diff.hpp
    decoder/read_options.hpp decoder/revision.hpp
    priv/built_in.hpp
    rates/audit.hpp rates/binomial.hpp rates/dice.hpp rates/era.hpp rates/provenance.hpp rates/quantities.hpp
    rates/rate_table.hpp rates/tally.hpp rates/world_rates.hpp
    service/embedded_world.hpp
    service/world/event.hpp service/world/memory_store.hpp service/world/store.hpp service/world/types.hpp
    support/data_files.hpp support/enum_names.hpp support/error.hpp support/ids.hpp support/json.hpp support/sha256.hpp
    support/yaml.hpp)

# Each is copied with "heel/" before what it includes, so that it cannot meet a game's own support/error.hpp.
set(HEEL_INCLUDE_DIR ${PROJECT_BINARY_DIR}/include)
file(GLOB_RECURSE stale ${HEEL_INCLUDE_DIR}/*)
foreach(header IN LISTS public_headers)
    file(READ ${PROJECT_SOURCE_DIR}/${header} text)
    string(REGEX MATCHALL "#include \"[^\"]+" includes "${text}")
    list(TRANSFORM includes REPLACE "#include \"" "")
    list(REMOVE_ITEM includes ${public_headers})
    if(includes)
        message(FATAL_ERROR "${header} is public, and includes ${includes}, which is not")
    endif()
    string(REGEX REPLACE "#include \"([^\"]+)\"" "#include <heel/\\1>" text "${text}")
    file(CONFIGURE OUTPUT ${HEEL_INCLUDE_DIR}/heel/${header} CONTENT "@text@" @ONLY)
    list(REMOVE_ITEM stale ${HEEL_INCLUDE_DIR}/heel/${header})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
endforeach()
if(stale)
    file(REMOVE ${stale})
endif()
target_include_directories(heel_support INTERFACE $<BUILD_INTERFACE:${HEEL_INCLUDE_DIR}>)
