heel_library(priv)
heel_embed(heel_priv priv/built_in.hpp heel::priv::built_in claims.yaml osrs.yaml rates.yaml sources.yaml)
target_link_libraries(heel_priv PUBLIC heel::support)
