# The pets of Sailing. docs/reference/data-files.md explains the keys.
format: 2
pets:
  - key: soup
    name: Soup
    item: 31283
    released: 2025-11-19
    rates:
      - {source: sailing/port-task, name: Port task, one_in: 6000, per: task,
         formula: {kind: linear, input: task_level, best: 3150, sources: [dink, spooned_late, chronicle], basis: later,
                   note: "Dink takes the player's level, and the other two the task's."},
         sources: [dink, spooned_late, chronicle], basis: later}
      - {source: sailing/sea-charting, name: Sea charting, one_in: 30000, per: charting task,
         sources: [dink, spooned, spooned_late], basis: later}
      - {source: sailing/trimming-sails, name: Trimming sails, one_in: 120000, per: trim,
         sources: [dink, spooned, spooned_late], basis: later}
      - {source: sailing/deep-sea-trawling, name: Deep sea trawling, one_in: 360000, per: action,
         sources: [dink, spooned, spooned_late], basis: later,
         note: No source says at which step it rolls.}
      - {source: sailing/salvage-sorting, name: Salvage sorting, one_in: 800000, per: salvage sorted,
         sources: [dink, spooned, chronicle, spooned_late], basis: later}
      - {source: sailing/tempor-tantrum-swordfish-rank, name: "Tempor Tantrum, swordfish rank", one_in: 16000, per: trial,
         sources: [spooned, cache237, spooned_late], basis: later, level: 30, level_sources: [cache237]}
      - {source: sailing/tempor-tantrum-shark-rank, name: "Tempor Tantrum, shark rank", one_in: 8000, per: trial,
         sources: [spooned, cache237, spooned_late], basis: later, level: 30, level_sources: [cache237]}
      - {source: sailing/tempor-tantrum-marlin-rank, name: "Tempor Tantrum, marlin rank", one_in: 5334, per: trial,
         sources: [spooned, cache237, dink, spooned_late], basis: later, level: 30, level_sources: [cache237]}
      - {source: sailing/jubbly-jive-swordfish-rank, name: "Jubbly Jive, swordfish rank", one_in: 11500, per: trial,
         sources: [spooned, cache237, spooned_late], basis: later, level: 55, level_sources: [cache237]}
      - {source: sailing/jubbly-jive-shark-rank, name: "Jubbly Jive, shark rank", one_in: 5750, per: trial,
         sources: [spooned, cache237, spooned_late], basis: later, level: 55, level_sources: [cache237]}
      - {source: sailing/jubbly-jive-marlin-rank, name: "Jubbly Jive, marlin rank", one_in: 3834, per: trial,
         sources: [spooned, cache237, dink, spooned_late], basis: later, level: 55, level_sources: [cache237]}
      - {source: sailing/gwenith-glide-swordfish-rank, name: "Gwenith Glide, swordfish rank", one_in: 9000, per: trial,
         sources: [spooned, cache237, spooned_late], basis: later, level: 72, level_sources: [cache237]}
      - {source: sailing/gwenith-glide-shark-rank, name: "Gwenith Glide, shark rank", one_in: 4500, per: trial,
         sources: [spooned, cache237, spooned_late], basis: later, level: 72, level_sources: [cache237]}
      - {source: sailing/gwenith-glide-marlin-rank, name: "Gwenith Glide, marlin rank", one_in: 3000, per: trial,
         sources: [spooned, cache237, dink, spooned_late], basis: later, level: 72, level_sources: [cache237]}
      - {source: sailing/small-shipwreck, name: Small shipwreck, one_in: 800000, per: salvage,
         sources: [dink, spooned, chronicle, cache237, spooned_late], basis: later, level: 15, level_sources: [cache237],
         xp: 10, xp_sources: [salvage_xp],
         note: "A crewmate's salvage does not roll, at any wreck."}
      - {source: sailing/fishermans-shipwreck, name: Fisherman's shipwreck, one_in: 500000, per: salvage,
         sources: [dink, spooned, chronicle, cache237, spooned_late], basis: later, level: 26, level_sources: [cache237],
         xp: 17, xp_sources: [salvage_xp]}
      - {source: sailing/barracuda-shipwreck, name: Barracuda shipwreck, one_in: 300000, per: salvage,
         sources: [dink, spooned, chronicle, cache237, spooned_late], basis: later, level: 35, level_sources: [cache237],
         xp: 31, xp_sources: [salvage_xp]}
      - {source: sailing/large-shipwreck, name: Large shipwreck, one_in: 280000, per: salvage,
         sources: [dink, spooned, chronicle, cache237, spooned_late], basis: later, level: 53, level_sources: [cache237],
         xp: 48, xp_sources: [salvage_xp]}
      - {source: sailing/pirate-shipwreck, name: Pirate shipwreck, one_in: 275000, per: salvage,
         sources: [dink, spooned, chronicle, cache237, spooned_late], basis: later, level: 64, level_sources: [cache237],
         xp: 76, xp_sources: [salvage_xp]}
      - {source: sailing/mercenary-shipwreck, name: Mercenary shipwreck, one_in: 260000, per: salvage,
         sources: [dink, spooned, chronicle, cache237, spooned_late], basis: later, level: 73, level_sources: [cache237],
         xp: 138, xp_sources: [salvage_xp]}
      - {source: sailing/fremennik-shipwreck, name: Fremennik shipwreck, one_in: 230000, per: salvage,
         sources: [dink, spooned, chronicle, cache237, spooned_late], basis: later, level: 80, level_sources: [cache237],
         xp: 162, xp_sources: [salvage_xp]}
      - {source: sailing/merchant-shipwreck, name: Merchant shipwreck, one_in: 160000, per: salvage,
         sources: [dink, spooned, chronicle, cache237, spooned_late], basis: later, level: 87, level_sources: [cache237],
         xp: 200, xp_sources: [salvage_xp]}
