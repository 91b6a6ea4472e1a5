heel_library(priv)
file(GLOB_RECURSE data_files RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS *.yaml)
heel_embed(heel_priv priv/built_in.hpp heel::priv::built_in ${data_files})
target_link_libraries(heel_priv PUBLIC heel::support)
