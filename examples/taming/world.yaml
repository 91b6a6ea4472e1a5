# With no `content`, its creatures are those of priv/taming.yaml.
world: heath
rules: taming
battle_mode: turn_based
