heel_library(priv)
heel_embed(heel_priv priv/built_in.hpp heel::priv::built_in
    absence.yaml claims.yaml minis.yaml osrs.yaml rates.yaml shop.yaml sources.yaml taming.yaml)
target_link_libraries(heel_priv PUBLIC heel::support)
