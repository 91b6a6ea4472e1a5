world: dungeon
rules: minis
enemies: enemies.json
minis: minis.yaml
# Only so that the story has its jackpot. Leave it out for the real 1 in 100.
rate_multiplier: 100
