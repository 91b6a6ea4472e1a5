# The pets of Farming. docs/reference/data-files.md explains the keys.
format: 2
pets:
  - key: tangleroot
    name: Tangleroot
    item: 20661
    released: 2016-09-01
    rates:
      - {source: farming/potato, name: Potato, base: 281040, per: crop, moment: last-harvest,
         sources: [wikicalc, chronicle], basis: later, level: 1, level_sources: [cache149],
         disputed: [{value: 173977, sources: [osb2026], note: the figure of snape grass}]}
      - {source: farming/onion, name: Onion, base: 281040, per: crop, moment: last-harvest,
         sources: [wikicalc, chronicle], basis: later, level: 5, level_sources: [cache149],
         disputed: [{value: 173977, sources: [osb2026], note: the figure of snape grass}]}
      - {source: farming/cabbage, name: Cabbage, base: 281040, per: crop, moment: last-harvest,
         sources: [wikicalc, chronicle], basis: later, level: 7, level_sources: [cache149],
         disputed: [{value: 173977, sources: [osb2026], note: the figure of snape grass}]}
      - {source: farming/tomato, name: Tomato, base: 281040, per: crop, moment: last-harvest,
         sources: [wikicalc, chronicle], basis: later, level: 12, level_sources: [cache149],
         disputed: [{value: 173977, sources: [osb2026], note: the figure of snape grass}]}
      - {source: farming/sweetcorn, name: Sweetcorn, base: 224832, per: crop, moment: last-harvest,
         sources: [wikicalc, chronicle], basis: later, level: 20, level_sources: [cache149],
         disputed: [{value: 173977, sources: [osb2026], note: the figure of snape grass}]}
      - {source: farming/strawberry, name: Strawberry, base: 187360, per: crop, moment: last-harvest,
         sources: [wikicalc, chronicle], basis: later, level: 31, level_sources: [cache149],
         disputed: [{value: 173977, sources: [osb2026], note: the figure of snape grass}]}
      - {source: farming/watermelon, name: Watermelon, base: 160594, per: crop, moment: last-harvest,
         sources: [wikicalc, chronicle], basis: later, level: 47, level_sources: [cache149],
         disputed: [{value: 173977, sources: [osb2026], note: the figure of snape grass}]}
      - {source: farming/marigold, name: Marigold, base: 281040, per: crop, moment: last-harvest,
         sources: [osb2026, wikicalc, chronicle], basis: later, level: 2, level_sources: [cache149], xp: 55.5,
         xp_sources: [wikiskill]}
      - {source: farming/rosemary, name: Rosemary, base: 281040, per: crop, moment: last-harvest,
         sources: [osb2026, wikicalc, chronicle], basis: later, level: 11, level_sources: [cache149], xp: 78.5,
         xp_sources: [wikiskill]}
      - {source: farming/nasturtium, name: Nasturtium, base: 281040, per: crop, moment: last-harvest,
         sources: [osb2026, wikicalc, chronicle], basis: later, level: 24, level_sources: [cache149], xp: 130.5,
         xp_sources: [wikiskill]}
      - {source: farming/woad, name: Woad, base: 281040, per: crop, moment: last-harvest,
         sources: [osb2026, wikicalc, chronicle], basis: later, level: 25, level_sources: [cache149], xp: 136,
         xp_sources: [wikiskill]}
      - {source: farming/limpwurt, name: Limpwurt, base: 224832, per: crop, moment: last-harvest,
         sources: [osb2026, wikicalc, chronicle], basis: later, level: 26, level_sources: [cache149], xp: 141.5,
         xp_sources: [wikiskill, rl_xp],
         disputed: [{value: 281040, sources: [chronicle]}]}
      - {source: farming/guam, name: Guam, base: 98364, per: crop, moment: last-harvest,
         sources: [osb2018, osb2026, wikicalc, chronicle], basis: later, level: 9, level_sources: [cache149]}
      - {source: farming/marrentill, name: Marrentill, base: 98364, per: crop, moment: last-harvest,
         sources: [osb2018, osb2026, wikicalc, chronicle], basis: later, level: 14, level_sources: [cache149]}
      - {source: farming/tarromin, name: Tarromin, base: 98364, per: crop, moment: last-harvest,
         sources: [osb2018, osb2026, wikicalc, chronicle], basis: later, level: 19, level_sources: [cache149]}
      - {source: farming/harralander, name: Harralander, base: 98364, per: crop, moment: last-harvest,
         sources: [osb2018, osb2026, wikicalc, chronicle], basis: later, level: 26, level_sources: [cache149]}
      - {source: farming/ranarr, name: Ranarr, base: 98364, per: crop, moment: last-harvest,
         sources: [osb2018, osb2026, wikicalc, chronicle], basis: later, level: 32, level_sources: [cache149]}
      - {source: farming/toadflax, name: Toadflax, base: 98364, per: crop, moment: last-harvest,
         sources: [osb2018, osb2026, wikicalc, chronicle], basis: later, level: 38, level_sources: [cache149]}
      - {source: farming/irit, name: Irit, base: 98364, per: crop, moment: last-harvest,
         sources: [osb2018, osb2026, wikicalc, chronicle], basis: later, level: 44, level_sources: [cache149]}
      - {source: farming/avantoe, name: Avantoe, base: 98364, per: crop, moment: last-harvest,
         sources: [osb2018, osb2026, wikicalc, chronicle], basis: later, level: 50, level_sources: [cache149]}
      - {source: farming/kwuarm, name: Kwuarm, base: 98364, per: crop, moment: last-harvest,
         sources: [osb2018, osb2026, wikicalc, chronicle], basis: later, level: 56, level_sources: [cache149]}
      - {source: farming/snapdragon, name: Snapdragon, base: 98364, per: crop, moment: last-harvest,
         sources: [osb2018, osb2026, wikicalc, chronicle], basis: later, level: 62, level_sources: [cache149]}
      - {source: farming/cadantine, name: Cadantine, base: 98364, per: crop, moment: last-harvest,
         sources: [osb2018, osb2026, wikicalc, chronicle], basis: later, level: 67, level_sources: [cache149]}
      - {source: farming/lantadyme, name: Lantadyme, base: 98364, per: crop, moment: last-harvest,
         sources: [osb2018, osb2026, wikicalc, chronicle], basis: later, level: 73, level_sources: [cache149]}
      - {source: farming/dwarf-weed, name: Dwarf weed, base: 98364, per: crop, moment: last-harvest,
         sources: [osb2018, osb2026, wikicalc, chronicle], basis: later, level: 79, level_sources: [cache149]}
      - {source: farming/torstol, name: Torstol, base: 98364, per: crop, moment: last-harvest,
         sources: [osb2018, osb2026, wikicalc, chronicle], basis: later, level: 85, level_sources: [cache149]}
      - {source: farming/barley, name: Barley, base: 112416, per: crop, moment: last-harvest,
         sources: [osb2026, wikicalc, chronicle], basis: later, level: 3, level_sources: [cache149]}
      - {source: farming/hammerstone-hops, name: Hammerstone hops, base: 112416, per: crop, moment: last-harvest,
         sources: [osb2026, wikicalc, chronicle], basis: later, level: 4, level_sources: [cache149]}
      - {source: farming/asgarnian-hops, name: Asgarnian hops, base: 89933, per: crop, moment: last-harvest,
         sources: [wikicalc, chronicle], basis: later, level: 8, level_sources: [cache149],
         disputed: [{value: 112416, sources: [osb2026]}]}
      - {source: farming/jute, name: Jute, base: 89933, per: crop, moment: last-harvest,
         sources: [osb2026, wikicalc, chronicle], basis: later, level: 13, level_sources: [cache149]}
      - {source: farming/yanillian-hops, name: Yanillian hops, base: 74944, per: crop, moment: last-harvest,
         sources: [osb2026, wikicalc, chronicle], basis: later, level: 16, level_sources: [cache149]}
      - {source: farming/krandorian-hops, name: Krandorian hops, base: 64238, per: crop, moment: last-harvest,
         sources: [osb2026, wikicalc, chronicle], basis: later, level: 21, level_sources: [cache149]}
      - {source: farming/wildblood-hops, name: Wildblood hops, base: 56208, per: crop, moment: last-harvest,
         sources: [osb2026, wikicalc, chronicle], basis: later, level: 28, level_sources: [cache149]}
      - {source: farming/redberry-bush, name: Redberry bush, base: 44966, per: crop, moment: check-health,
         sources: [osb2026, wikicalc, chronicle], basis: later, level: 10, level_sources: [cache149], xp: 75.5,
         xp_sources: [wikiskill]}
      - {source: farming/cadavaberry-bush, name: Cadavaberry bush, base: 37472, per: crop, moment: check-health,
         sources: [osb2026, wikicalc, chronicle], basis: later, level: 22, level_sources: [cache149], xp: 120.5,
         xp_sources: [wikiskill]}
      - {source: farming/dwellberry-bush, name: Dwellberry bush, base: 32119, per: crop, moment: check-health,
         sources: [osb2026, wikicalc, chronicle], basis: later, level: 36, level_sources: [cache149], xp: 209,
         xp_sources: [wikiskill]}
      - {source: farming/jangerberry-bush, name: Jangerberry bush, base: 28104, per: crop, moment: check-health,
         sources: [osb2026, wikicalc, chronicle], basis: later, level: 48, level_sources: [cache149], xp: 335,
         xp_sources: [wikiskill]}
      - {source: farming/whiteberry-bush, name: Whiteberry bush, base: 28104, per: crop, moment: check-health,
         sources: [osb2026, wikicalc, chronicle], basis: later, level: 59, level_sources: [cache149], xp: 515.5,
         xp_sources: [wikiskill]}
      - {source: farming/poison-ivy-bush, name: Poison ivy bush, base: 28104, per: crop, moment: check-health,
         sources: [osb2026, wikicalc, chronicle], basis: later, level: 70, level_sources: [cache149], xp: 795,
         xp_sources: [wikiskill]}
      - {source: farming/oak-tree, name: Oak tree, base: 22483, per: crop, moment: check-health,
         sources: [osb2026, wikicalc, chronicle], basis: later, level: 15, level_sources: [cache149], xp: 481.3,
         xp_sources: [wikiskill]}
      - {source: farming/willow-tree, name: Willow tree, base: 16059, per: crop, moment: check-health,
         sources: [osb2026, wikicalc, chronicle], basis: later, level: 30, level_sources: [cache149], xp: 1481.5,
         xp_sources: [wikiskill]}
      - {source: farming/maple-tree, name: Maple tree, base: 14052, per: crop, moment: check-health,
         sources: [osb2026, wikicalc, chronicle], basis: later, level: 45, level_sources: [cache149], xp: 3448.4,
         xp_sources: [wikiskill]}
      - {source: farming/yew-tree, name: Yew tree, base: 11242, per: crop, moment: check-health,
         sources: [osb2018, osb2026, wikicalc, chronicle], basis: later, level: 60, level_sources: [cache149], xp: 7150.9,
         xp_sources: [wikiskill]}
      - {source: farming/magic-tree, name: Magic tree, base: 9368, per: crop, moment: check-health,
         sources: [osb2018, osb2026, wikicalc, chronicle], basis: later, level: 75, level_sources: [cache149],
         xp: 13913.8, xp_sources: [wikiskill]}
      - {source: farming/apple-tree, name: Apple tree, base: 9000, per: crop, moment: check-health,
         sources: [osb2018, osb2026, wikicalc, chronicle], basis: later, level: 27, level_sources: [cache149], xp: 1221.5,
         xp_sources: [wikiskill]}
      - {source: farming/banana-tree, name: Banana tree, base: 9000, per: crop, moment: check-health,
         sources: [osb2018, osb2026, wikicalc, chronicle], basis: later, level: 33, level_sources: [cache149], xp: 1778.5,
         xp_sources: [wikiskill]}
      - {source: farming/orange-tree, name: Orange tree, base: 9000, per: crop, moment: check-health,
         sources: [osb2018, osb2026, wikicalc, chronicle], basis: later, level: 39, level_sources: [cache149], xp: 2505.7,
         xp_sources: [wikiskill]}
      - {source: farming/curry-tree, name: Curry tree, base: 9000, per: crop, moment: check-health,
         sources: [osb2018, osb2026, wikicalc, chronicle], basis: later, level: 42, level_sources: [cache149], xp: 2946.9,
         xp_sources: [wikiskill]}
      - {source: farming/pineapple-plant, name: Pineapple plant, base: 9000, per: crop, moment: check-health,
         sources: [osb2018, osb2026, wikicalc, chronicle], basis: later, level: 51, level_sources: [cache149], xp: 4662,
         xp_sources: [wikiskill, rl_xp]}
      - {source: farming/papaya-tree, name: Papaya tree, base: 9000, per: crop, moment: check-health,
         sources: [osb2018, osb2026, wikicalc, chronicle], basis: later, level: 57, level_sources: [cache149], xp: 6218.6,
         xp_sources: [wikiskill, rl_xp]}
      - {source: farming/palm-tree, name: Palm tree, base: 9000, per: crop, moment: check-health,
         sources: [osb2018, osb2026, wikicalc, chronicle], basis: later, level: 68, level_sources: [cache149],
         xp: 10260.6, xp_sources: [wikiskill]}
      - {source: farming/grapes, name: Grapes, base: 385426, per: harvest,
         sources: [osb2026, wikicalc, chronicle], basis: later, level: 36, level_sources: [cache149],
         note: "No source says at which step it rolls. The size of the figure suggests once a grape, so every harvest rolls."}
      - {source: farming/mushroom, name: Mushroom, base: 7500, per: crop, moment: last-harvest,
         sources: [osb2026, dink, wikicalc, chronicle], basis: later, level: 53, level_sources: [cache149]}
      - {source: farming/cactus, name: Cactus, base: 7000, per: crop, moment: check-health,
         sources: [osb2026, wikicalc, chronicle], basis: later, level: 55, level_sources: [cache149], xp: 440.5,
         xp_sources: [wikiskill]}
      - {source: farming/belladonna, name: Belladonna, base: 8000, per: crop, moment: last-harvest,
         sources: [osb2026, wikicalc, chronicle], basis: later, level: 63, level_sources: [cache149], xp: 603,
         xp_sources: [wikiskill]}
      - {source: farming/calquat-tree, name: Calquat tree, base: 6000, per: crop, moment: check-health,
         sources: [osb2026, wikicalc, chronicle], basis: later, level: 72, level_sources: [cache149], xp: 12225.5,
         xp_sources: [wikiskill]}
      - {source: farming/spirit-tree, name: Spirit tree, base: 5000, per: crop, moment: check-health,
         sources: [osb2026, wikicalc, chronicle], basis: later, level: 83, level_sources: [cache149], xp: 19500.5,
         xp_sources: [wikiskill, rl_xp]}
      - {source: farming/tithe-farm, name: Tithe Farm, base: 7494389, per: fruit,
         sources: [osb2018, osb2026, wikicalc], basis: later, level: 34, level_sources: [cache149],
         note: No source says at which step it rolls.}
      - {source: farming/flax, name: Flax, base: 89993, per: crop, moment: last-harvest, since: 2025-11-05,
         since_known_by: the first build with the item Flax seed,
         sources: [wikicalc], basis: later, level: 18, level_sources: [rl_xp],
         note: "Probably a slip for 89,933, the figure of jute. It is recorded as given."}
      - {source: farming/giant-seaweed, name: Giant seaweed, base: 7500, per: crop, moment: last-harvest,
         since: 2017-09-07, since_known_by: the first build with the item Seaweed spore,
         sources: [wikicalc, chronicle], basis: later, level: 23, level_sources: [wikiskill]}
      - {source: farming/elkhorn-coral, name: Elkhorn coral, base: 98364, per: harvest, since: 2025-11-05,
         since_known_by: the first build with the item Elkhorn frag,
         sources: [wikicalc], basis: later, level: 28, level_sources: [rl_xp],
         note: No source says at which step it rolls.}
      - {source: farming/goutweed, name: Goutweed, base: 98364, per: crop, moment: last-harvest, since: 2016-09-01,
         since_known_by: "the pet's release; this source may be later",
         sources: [wikicalc], basis: later, level: 29, level_sources: [wikiskill]}
      - {source: farming/teak-tree, name: Teak tree, base: 5000, per: crop, moment: check-health, since: 2017-09-07,
         since_known_by: the first build with the item Teak seed,
         sources: [wikicalc, chronicle], basis: later, level: 35, level_sources: [wikiskill, rl_xp], xp: 7325,
         xp_sources: [wikiskill, rl_xp]}
      - {source: farming/hemp, name: Hemp, base: 56208, per: crop, moment: last-harvest, since: 2025-11-05,
         since_known_by: the first build with the item Hemp seed,
         sources: [wikicalc], basis: later, level: 37, level_sources: [rl_xp]}
      - {source: farming/pillar-coral, name: Pillar coral, base: 98364, per: harvest, since: 2025-11-05,
         since_known_by: the first build with the item Pillar frag,
         sources: [wikicalc], basis: later, level: 52, level_sources: [rl_xp],
         note: No source says at which step it rolls.}
      - {source: farming/mahogany-tree, name: Mahogany tree, base: 5000, per: crop, moment: check-health,
         since: 2017-09-07, since_known_by: the first build with the item Mahogany seed,
         sources: [wikicalc, chronicle], basis: later, level: 55, level_sources: [wikiskill], xp: 15783,
         xp_sources: [wikiskill]}
      - {source: farming/white-lily, name: White lily, base: 281040, per: crop, moment: last-harvest, since: 2019-01-10,
         since_known_by: the first build with the item White lily seed,
         sources: [wikicalc, chronicle], basis: later, level: 58, level_sources: [wikiskill], xp: 292,
         xp_sources: [wikiskill]}
      - {source: farming/snape-grass, name: Snape grass, base: 173977, per: crop, moment: last-harvest, since: 2019-01-10,
         since_known_by: the first build with the item Snape grass seed,
         sources: [wikicalc, chronicle], basis: later, level: 61, level_sources: [wikiskill]}
      - {source: farming/potato-cactus, name: Potato cactus, base: 160594, per: crop, moment: check-health,
         since: 2019-01-10, since_known_by: the first build with the item Potato cactus seed,
         sources: [wikicalc, chronicle], basis: later, level: 64, level_sources: [wikiskill], xp: 298,
         xp_sources: [wikiskill]}
      - {source: farming/huasca, name: Huasca, base: 98364, per: crop, moment: last-harvest, since: 2024-09-25,
         since_known_by: the first build with the item Huasca seed,
         sources: [wikicalc, chronicle], basis: later, level: 65, level_sources: [wikiskill]}
      - {source: farming/camphor-tree, name: Camphor tree, base: 5000, per: crop, moment: check-health, since: 2025-11-05,
         since_known_by: the first build with the item Camphor seed,
         sources: [wikicalc, chronicle], basis: later, level: 66, level_sources: [rl_xp], xp: 17928, xp_sources: [rl_xp]}
      - {source: farming/cotton, name: Cotton, base: 56208, per: crop, moment: last-harvest, since: 2025-11-05,
         since_known_by: the first build with the item Cotton seed,
         sources: [wikicalc], basis: later, level: 71, level_sources: [rl_xp]}
      - {source: farming/crystal-tree, name: Crystal tree, base: 9000, per: crop, moment: check-health, since: 2019-07-25,
         since_known_by: the first build with the item Crystal acorn,
         sources: [wikicalc, chronicle], basis: later, level: 74, level_sources: [wikiskill], xp: 13366,
         xp_sources: [wikiskill]}
      - {source: farming/umbral-coral, name: Umbral coral, base: 98364, per: harvest, since: 2025-11-05,
         since_known_by: the first build with the item Umbral frag,
         sources: [wikicalc], basis: later, level: 77, level_sources: [rl_xp],
         note: No source says at which step it rolls.}
      - {source: farming/ironwood-tree, name: Ironwood tree, base: 5000, per: crop, moment: check-health,
         since: 2025-11-05, since_known_by: the first build with the item Ironwood seed,
         sources: [wikicalc, chronicle], basis: later, level: 80, level_sources: [rl_xp], xp: 20525, xp_sources: [rl_xp]}
      - {source: farming/dragonfruit-tree, name: Dragonfruit tree, base: 9000, per: crop, moment: check-health,
         since: 2019-01-10, since_known_by: the first build with the item Dragonfruit tree seed,
         sources: [wikicalc, chronicle], basis: later, level: 81, level_sources: [wikiskill, rl_xp], xp: 17475,
         xp_sources: [wikiskill, rl_xp]}
      - {source: farming/celastrus-tree, name: Celastrus tree, base: 9000, per: crop, moment: check-health,
         since: 2019-01-10, since_known_by: the first build with the item Celastrus seed,
         sources: [wikicalc, chronicle], basis: later, level: 85, level_sources: [wikiskill, rl_xp], xp: 14330,
         xp_sources: [wikiskill, rl_xp]}
      - {source: farming/redwood-tree, name: Redwood tree, base: 5000, per: crop, moment: check-health, since: 2019-01-10,
         since_known_by: the first build with the item Redwood tree seed,
         sources: [wikicalc, chronicle], basis: later, level: 90, level_sources: [wikiskill], xp: 22680,
         xp_sources: [wikiskill]}
      - {source: farming/rosewood-tree, name: Rosewood tree, base: 5000, per: crop, moment: check-health,
         since: 2025-11-05, since_known_by: the first build with the item Rosewood seed,
         sources: [wikicalc, chronicle], basis: later, level: 92, level_sources: [rl_xp], xp: 23352, xp_sources: [rl_xp]}
      - {source: farming/hespori, name: Hespori, base: 7000, per: harvest, since: 2019-01-10,
         since_known_by: the first build with the item Hespori seed,
         sources: [wikicalc, chronicle, wiki2020, symbols], basis: later, level: 65, level_sources: [wikiskill],
         xp: 12662, xp_sources: [wikiskill]}
