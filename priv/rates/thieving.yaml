# The pets of Thieving. docs/reference/data-files.md explains the keys.
format: 2
pets:
  - key: rocky
    name: Rocky
    item: 20663
    released: 2016-09-01
    out_of_reach: Thieving is left out by default
    rates:
      - {source: thieving/man-or-woman, name: Man or woman, base: 257211, per: theft,
         sources: [osb2018, osb2026, wikicalc, chronicle], basis: later, level: 1, level_sources: [cache149], xp: 8,
         xp_sources: [rl_xp, wikiskill]}
      - {source: thieving/knight-of-ardougne, name: Knight of Ardougne, base: 257211, per: theft,
         sources: [osb2018, osb2026, wikicalc, chronicle], basis: later, level: 55, level_sources: [cache149], xp: 84.3,
         xp_sources: [rl_xp, wikiskill]}
      - {source: thieving/farmer, name: Farmer, base: 257211, per: theft,
         sources: [osb2026, wikicalc, chronicle], basis: later, level: 10, level_sources: [cache149], xp: 14.5,
         xp_sources: [rl_xp, wikiskill]}
      - {source: thieving/female-h-a-m-member, name: Female H.A.M. member, base: 257211, per: theft,
         sources: [osb2026, wikicalc, chronicle], basis: later, level: 15, level_sources: [cache149], xp: 22.2,
         xp_sources: [rl_xp, wikiskill, rl_xp2018],
         before: [{change: xp_revised, xp: 18.5, xp_sources: [rl_xp2018]}]}
      - {source: thieving/male-h-a-m-member, name: Male H.A.M. member, base: 257211, per: theft,
         sources: [osb2026, wikicalc, chronicle, cache237], basis: later, level: 15, level_sources: [cache237], xp: 22.2,
         xp_sources: [rl_xp, wikiskill, rl_xp2018],
         before: [
           {change: lower_levels, level: 20, level_sources: [cache149]},
           {change: xp_revised, xp: 22.5, xp_sources: [rl_xp2018]}]}
      - {source: thieving/warrior, name: Warrior, base: 257211, per: theft,
         sources: [osb2026, wikicalc, chronicle], basis: later, level: 25, level_sources: [cache149], xp: 26,
         xp_sources: [rl_xp, wikiskill]}
      - {source: thieving/rogue, name: Rogue, base: 257211, per: theft,
         sources: [osb2026, wikicalc, chronicle], basis: later, level: 32, level_sources: [cache149], xp: 36.5,
         xp_sources: [rl_xp, wikiskill, rl_xp2018],
         before: [{change: xp_revised, xp: 35.5, xp_sources: [rl_xp2018]}]}
      - {source: thieving/cave-goblin, name: Cave goblin, base: 257211, per: theft,
         sources: [osb2026, wikicalc, chronicle], basis: later, level: 36, level_sources: [cache149], xp: 40,
         xp_sources: [rl_xp, wikiskill]}
      - {source: thieving/master-farmer, name: Master farmer, base: 257211, per: theft,
         sources: [osb2026, wikicalc, chronicle], basis: later, level: 38, level_sources: [cache149], xp: 43,
         xp_sources: [rl_xp, wikiskill]}
      - {source: thieving/guard, name: Guard, base: 257211, per: theft,
         sources: [osb2026, wikicalc, chronicle], basis: later, level: 40, level_sources: [cache149], xp: 46.8,
         xp_sources: [rl_xp, wikiskill]}
      - {source: thieving/fremennik, name: Fremennik, base: 257211, per: theft,
         sources: [osb2026, wikicalc, chronicle], basis: later, level: 45, level_sources: [cache149], xp: 65,
         xp_sources: [rl_xp, wikiskill]}
      - {source: thieving/bearded-pollnivnian-bandit, name: Bearded Pollnivnian bandit, base: 257211, per: theft,
         sources: [osb2026, wikicalc, chronicle], basis: later, level: 45, level_sources: [cache149], xp: 65,
         xp_sources: [rl_xp, wikiskill]}
      - {source: thieving/desert-bandit, name: Desert bandit, base: 257211, per: theft,
         sources: [osb2026, wikicalc, chronicle], basis: later, level: 53, level_sources: [cache149], xp: 79.4,
         xp_sources: [rl_xp, wikiskill, rl_xp2018],
         before: [{change: xp_revised, xp: 79.5, xp_sources: [rl_xp2018]}]}
      - {source: thieving/menaphite-thug, name: Menaphite thug, base: 257211, per: theft,
         sources: [osb2026, wikicalc, chronicle], basis: later, level: 65, level_sources: [cache149], xp: 137.5,
         xp_sources: [rl_xp, wikiskill]}
      - {source: thieving/pollnivnian-bandit, name: Pollnivnian bandit, base: 257211, per: theft,
         sources: [wikicalc, chronicle], basis: later, level: 55, level_sources: [cache149], xp: 84.3,
         xp_sources: [rl_xp, wikiskill]}
      - {source: thieving/watchman, name: Watchman, base: 134625, per: theft,
         sources: [osb2026, wikicalc, chronicle], basis: later, level: 65, level_sources: [cache149], xp: 137.5,
         xp_sources: [rl_xp, wikiskill]}
      - {source: thieving/paladin, name: Paladin, base: 127056, per: theft,
         sources: [osb2026, wikicalc, chronicle], basis: later, level: 70, level_sources: [cache149], xp: 131.8,
         xp_sources: [rl_xp, wikiskill, rl_xp2018],
         before: [{change: xp_revised, xp: 151.8, xp_sources: [rl_xp2018]}]}
      - {source: thieving/gnome, name: Gnome, base: 108718, per: theft,
         sources: [osb2026, wikicalc, chronicle], basis: later, level: 75, level_sources: [cache149], xp: 133.5,
         xp_sources: [rl_xp, wikiskill, rl_xp2018],
         before: [{change: xp_revised, xp: 198.5, xp_sources: [rl_xp2018]}]}
      - {source: thieving/hero, name: Hero, base: 99175, per: theft,
         sources: [osb2018, osb2026, wikicalc, chronicle], basis: later, level: 80, level_sources: [cache149], xp: 163.3,
         xp_sources: [rl_xp, wikiskill, rl_xp2018],
         before: [{change: xp_revised, xp: 275, xp_sources: [rl_xp2018]}]}
      - {source: thieving/elf, name: Elf, base: 99175, per: theft,
         sources: [osb2018, osb2026, wikicalc, chronicle], basis: later, level: 85, level_sources: [cache149], xp: 353.3,
         xp_sources: [rl_xp, wikiskill, rl_xp2018],
         before: [{change: xp_revised, xp: 353, xp_sources: [rl_xp2018]}]}
      - {source: thieving/tzhaar, name: TzHaar, base: 176743, per: theft,
         sources: [osb2026, wikicalc, chronicle], basis: later, level: 90, level_sources: [cache149], xp: 103.4,
         xp_sources: [rl_xp, wikiskill]}
      - {source: thieving/vegetable-stall, name: Vegetable stall, base: 206777, per: theft,
         sources: [osb2026, wikicalc, chronicle], basis: later, level: 2, level_sources: [cache149], xp: 10,
         xp_sources: [rl_xp, wikiskill]}
      - {source: thieving/cake-stall, name: Cake stall, base: 124066, per: theft,
         sources: [osb2018, osb2026, wikicalc, chronicle], basis: later, level: 5, level_sources: [cache149], xp: 16,
         xp_sources: [rl_xp, wikiskill]}
      - {source: thieving/tea-stall, name: Tea stall, base: 68926, per: theft,
         sources: [osb2026, wikicalc, chronicle], basis: later, level: 5, level_sources: [cache149], xp: 16,
         xp_sources: [rl_xp, wikiskill]}
      - {source: thieving/crafting-stall, name: Crafting stall, base: 47718, per: theft,
         sources: [osb2026, wikicalc, chronicle], basis: later, level: 5, level_sources: [cache149], xp: 20,
         xp_sources: [rl_xp, wikiskill, rl_xp2018],
         before: [{change: xp_revised, xp: 16, xp_sources: [rl_xp2018]}]}
      - {source: thieving/monkey-food-stall, name: Monkey food stall, base: 47718, per: theft,
         sources: [osb2026, chronicle], basis: later, level: 5, level_sources: [cache149], xp: 16,
         xp_sources: [rl_xp, wikiskill]}
      - {source: thieving/silk-stall, name: Silk stall, base: 68926, per: theft,
         sources: [osb2018, osb2026, wikicalc, chronicle], basis: later, level: 20, level_sources: [cache149], xp: 24,
         xp_sources: [rl_xp, wikiskill]}
      - {source: thieving/fruit-stall, name: Fruit stall, base: 124066, per: theft,
         sources: [osb2026, wikicalc, chronicle], basis: later, level: 25, level_sources: [cache149], xp: 28.5,
         xp_sources: [rl_xp, wikiskill, rl_xp2018],
         before: [{change: xp_revised, xp: 28, xp_sources: [rl_xp2018]}]}
      - {source: thieving/wine-stall, name: Wine stall, base: 36490, per: theft,
         sources: [osb2026, wikicalc], basis: later, level: 22, level_sources: [cache149], xp: 27,
         xp_sources: [rl_xp, wikiskill]}
      - {source: thieving/seed-stall, name: Seed stall, base: 36490, per: theft,
         sources: [osb2026, wikicalc, chronicle], basis: later, level: 27, level_sources: [cache149], xp: 10,
         xp_sources: [rl_xp, wikiskill]}
      - {source: thieving/fur-stall, name: Fur stall, base: 36490, per: theft,
         sources: [osb2026, wikicalc, chronicle], basis: later, level: 35, level_sources: [cache149], xp: 45,
         xp_sources: [rl_xp, wikiskill, rl_xp2018],
         before: [{change: xp_revised, xp: 36, xp_sources: [rl_xp2018]}]}
      - {source: thieving/fish-stall, name: Fish stall, base: 36490, per: theft,
         sources: [osb2026, wikicalc, chronicle], basis: later, level: 42, level_sources: [cache149], xp: 42,
         xp_sources: [rl_xp, wikiskill]}
      - {source: thieving/crossbow-stall, name: Crossbow stall, base: 36490, per: theft,
         sources: [osb2026, wikicalc, chronicle], basis: later, level: 49, level_sources: [cache149], xp: 52,
         xp_sources: [rl_xp, wikiskill]}
      - {source: thieving/silver-stall, name: Silver stall, base: 36490, per: theft,
         sources: [osb2026, wikicalc, chronicle], basis: later, level: 50, level_sources: [cache149], xp: 205,
         xp_sources: [rl_xp, wikiskill, rl_xp2018],
         before: [{change: xp_revised, xp: 54, xp_sources: [rl_xp2018]}]}
      - {source: thieving/magic-stall, name: Magic stall, base: 36490, per: theft,
         sources: [osb2026, wikicalc, chronicle], basis: later, level: 65, level_sources: [cache149], xp: 90,
         xp_sources: [rl_xp, wikiskill, rl_xp2018],
         before: [{change: xp_revised, xp: 100, xp_sources: [rl_xp2018]}]}
      - {source: thieving/scimitar-stall, name: Scimitar stall, base: 36490, per: theft,
         sources: [osb2026, wikicalc, chronicle], basis: later, level: 65, level_sources: [cache149], xp: 210,
         xp_sources: [rl_xp, wikiskill, rl_xp2018],
         before: [{change: xp_revised, xp: 100, xp_sources: [rl_xp2018]}]}
      - {source: thieving/spice-stall, name: Spice stall, base: 36490, per: theft,
         sources: [osb2026, wikicalc, chronicle], basis: later, level: 65, level_sources: [cache149], xp: 92,
         xp_sources: [rl_xp, wikiskill, rl_xp2018],
         before: [{change: xp_revised, xp: 81, xp_sources: [rl_xp2018]}]}
      - {source: thieving/gem-stall, name: Gem stall, base: 36490, per: theft,
         sources: [osb2026, wikicalc, chronicle], basis: later, level: 75, level_sources: [cache149], xp: 408,
         xp_sources: [rl_xp, wikiskill, rl_xp2018],
         before: [{change: xp_revised, xp: 160, xp_sources: [rl_xp2018]}]}
      - {source: thieving/ore-stall, name: Ore stall, base: 36490, per: theft,
         sources: [osb2026, wikicalc, chronicle], basis: later, level: 82, level_sources: [cache149], xp: 350,
         xp_sources: [rl_xp, wikiskill]}
      - {source: thieving/pyramid-plunder-room-1, name: Pyramid Plunder room 1, base: 41355, per: grand gold chest,
         sources: [osb2026, wikicalc], basis: later, level: 21, level_sources: [cache149]}
      - {source: thieving/pyramid-plunder-room-2, name: Pyramid Plunder room 2, base: 29540, per: grand gold chest,
         sources: [osb2026, wikicalc], basis: later, level: 31, level_sources: [cache149]}
      - {source: thieving/pyramid-plunder-room-3, name: Pyramid Plunder room 3, base: 25847, per: grand gold chest,
         sources: [osb2026, wikicalc], basis: later, level: 41, level_sources: [cache149]}
      - {source: thieving/pyramid-plunder-room-4, name: Pyramid Plunder room 4, base: 20678, per: grand gold chest,
         sources: [osb2026, wikicalc], basis: later, level: 51, level_sources: [cache149]}
      - {source: thieving/pyramid-plunder-room-5, name: Pyramid Plunder room 5, base: 20678, per: grand gold chest,
         sources: [osb2026, wikicalc], basis: later, level: 61, level_sources: [cache149]}
      - {source: thieving/pyramid-plunder-room-6, name: Pyramid Plunder room 6, base: 20678, per: grand gold chest,
         sources: [osb2026, wikicalc], basis: later, level: 71, level_sources: [cache149]}
      - {source: thieving/pyramid-plunder-room-7, name: Pyramid Plunder room 7, base: 10339, per: grand gold chest,
         sources: [osb2026, wikicalc], basis: later, level: 81, level_sources: [cache149]}
      - {source: thieving/pyramid-plunder-room-8, name: Pyramid Plunder room 8, base: 6893, per: grand gold chest,
         sources: [osb2026, wikicalc], basis: later, level: 91, level_sources: [cache149]}
      - {source: thieving/sorceresss-garden, name: Sorceress's Garden, base: 10339, per: fruit, since: 2016-09-01,
         since_known_by: "the pet's release; this source may be later",
         sources: [wikicalc], basis: later, level: 1, level_sources: [wikicalc],
         note: No source says whether the figure holds for all four gardens.}
      - {source: thieving/stealing-valuables, name: Stealing valuables, base: 206777, per: theft, since: 2024-03-20,
         since_known_by: the first build with the item Valuables,
         sources: [wikicalc], basis: later, level: 50, level_sources: [wikicalc]}
      - {source: thieving/wealthy-citizen, name: Wealthy citizen, base: 257211, per: theft, since: 2024-03-20,
         since_known_by: the first build with the item Valuables,
         sources: [wikicalc, chronicle], basis: later, level: 50, level_sources: [rl_xp, wikiskill], xp: 96,
         xp_sources: [rl_xp, wikiskill],
         note: "By the rule for every other pickpocket; no source lists it by name."}
      - {source: thieving/pirate, name: Pirate, base: 257211, per: theft, since: 2025-11-05,
         since_known_by: the first build with the NPC,
         sources: [wikicalc, chronicle], basis: later, level: 60, level_sources: [rl_xp], xp: 72, xp_sources: [rl_xp],
         note: "By the rule for every other pickpocket; no source lists it by name."}
      - {source: thieving/vyre, name: Vyre, base: 99175, per: theft, since: 2020-06-04,
         since_known_by: the first build with the item Blood shard,
         sources: [wikicalc, chronicle, osb2026], basis: later, level: 82, level_sources: [rl_xp, wikiskill], xp: 306.9,
         xp_sources: [rl_xp, wikiskill]}
      - {source: thieving/cannonball-stall, name: Cannonball stall, base: 36490, per: theft, since: 2026-09-02,
         since_known_by: "the first source that has it; it may be older",
         sources: [wikicalc, chronicle], basis: later, level: 87, level_sources: [rl_xp], xp: 223, xp_sources: [rl_xp]}
