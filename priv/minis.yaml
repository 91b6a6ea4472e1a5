# The `minis` rules. docs/reference/minis.md explains them.
format: 1
first_item: 1000
scale: 0.5
icon: paw
following:
  heel: 2
  sprint_past: 6
  teleport_past: 25
  sprint_factor: 1.35
  pace: 5  # ours, in units a second

common:
  one_in: {value: 10000, basis: later, sources: [dungeonengine]}
  rarity: common
  colour: "#d0d0d0"  # ours
jackpot:
  one_in: {value: 100, basis: later, sources: [dungeonengine]}
  rarity: legendary
  colour: "#ff9a1f"  # ours
  pet: {name: Mini Loot Goblin, mesh: goblin, material: gold_trim, enemy_type: humanoid, half_extents: [0.3, 0.6, 0.3]}

# For a world that names no enemies file. Their order fixes their items, so only ever add at the end.
enemies:
  - {name: Skeleton, mesh: skeleton, material: bone, enemy_type: humanoid, half_extents: [0.4, 0.9, 0.4]}
  - {name: Cave Bat, mesh: bat, material: fur, enemy_type: flier, half_extents: [0.5, 0.2, 0.3]}
  - {name: Tomb Spider, mesh: spider, material: chitin, enemy_type: crawler, half_extents: [0.7, 0.3, 0.7]}
