# The headers that docs/guides/embedding.md names. Other programs see these, as <heel/FOLDER/NAME.hpp>, and
# whatever they include.
set(waiting
    cache/cache.hpp decoder/pet_diff.hpp decoder/revision.hpp priv/built_in.hpp
    rates/audit.hpp rates/binomial.hpp rates/dice.hpp rates/world_rates.hpp
    service/embedded_world.hpp service/world/memory_store.hpp service/world/store.hpp)

# Each is copied with "heel/" before what it includes, so that it cannot meet a game's own support/error.hpp.
set(HEEL_INCLUDE_DIR ${PROJECT_BINARY_DIR}/include)
file(GLOB_RECURSE stale ${HEEL_INCLUDE_DIR}/*)
set(copied "")
while(waiting)
    list(POP_FRONT waiting header)
    list(APPEND copied ${header})
    file(READ ${PROJECT_SOURCE_DIR}/${header} text)
    string(REGEX MATCHALL "#include \"[^\"]+" includes "${text}")
    list(TRANSFORM includes REPLACE "#include \"" "")
    list(REMOVE_ITEM includes ${copied} ${waiting})
    list(APPEND waiting ${includes})
    string(REGEX REPLACE "#include \"([^\"]+)\"" "#include <heel/\\1>" text "${text}")
    file(CONFIGURE OUTPUT ${HEEL_INCLUDE_DIR}/heel/${header} CONTENT "@text@" @ONLY)
    list(REMOVE_ITEM stale ${HEEL_INCLUDE_DIR}/heel/${header})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
endwhile()
if(stale)
    file(REMOVE ${stale})
endif()
target_include_directories(heel_support INTERFACE $<BUILD_INTERFACE:${HEEL_INCLUDE_DIR}>)
