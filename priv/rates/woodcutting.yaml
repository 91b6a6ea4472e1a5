# The pets of Woodcutting. docs/reference/data-files.md explains the keys.
format: 2
pets:
  - key: beaver
    name: Beaver
    item: 13322
    released: 2015-11-05
    rates:
      - {source: woodcutting/tree, name: Tree, base: 317647, per: log,
         sources: [osb2018, osb2026, srv_b, wikicalc, chronicle], basis: later, level: 1, level_sources: [cache149],
         xp: 25, xp_sources: [rl_xp, wikiskill]}
      - {source: woodcutting/achey-tree, name: Achey tree, base: 317647, per: log,
         sources: [osb2026, srv_b, wikicalc, chronicle], basis: later, level: 1, level_sources: [cache149], xp: 25,
         xp_sources: [rl_xp, wikiskill]}
      - {source: woodcutting/oak, name: Oak, base: 361146, per: log,
         sources: [osb2018, osb2026, srv_b, wikicalc, chronicle], basis: later, level: 15, level_sources: [cache149],
         xp: 37.5, xp_sources: [rl_xp, wikiskill]}
      - {source: woodcutting/willow, name: Willow, base: 289286, per: log,
         sources: [osb2018, osb2026, srv_b, wikicalc, chronicle], basis: later, level: 30, level_sources: [cache149],
         xp: 67.5, xp_sources: [rl_xp, wikiskill]}
      - {source: woodcutting/teak, name: Teak, base: 264336, per: log,
         sources: [osb2026, dink, srv_b, wikicalc, chronicle], basis: later, level: 35, level_sources: [cache149], xp: 85,
         xp_sources: [rl_xp, wikiskill]}
      - {source: woodcutting/juniper, name: Juniper, base: 360000, per: log, since: 2016-01-08,
         since_known_by: the first build with the item Juniper logs,
         sources: [wikicalc, chronicle], basis: later, level: 42, level_sources: [cache149], xp: 35,
         xp_sources: [rl_xp, wikiskill]}
      - {source: woodcutting/maple, name: Maple, base: 221918, per: log,
         sources: [osb2018, osb2026, srv_b, wikicalc, chronicle], basis: later, level: 45, level_sources: [cache149],
         xp: 100, xp_sources: [rl_xp, wikiskill]}
      - {source: woodcutting/hollow-tree, name: Hollow tree, base: 214367, per: log,
         sources: [osb2026, srv_b, wikicalc], basis: later, level: 45, level_sources: [cache149], xp: 82.5,
         xp_sources: [rl_xp, wikiskill]}
      - {source: woodcutting/mahogany, name: Mahogany, base: 220623, per: log,
         sources: [osb2026, srv_b, wikicalc, chronicle], basis: later, level: 50, level_sources: [cache149], xp: 125,
         xp_sources: [rl_xp, wikiskill]}
      - {source: woodcutting/arctic-pine, name: Arctic pine, base: 145758, per: log,
         sources: [osb2026, srv_b, wikicalc, chronicle], basis: later, level: 54, level_sources: [cache149], xp: 40,
         xp_sources: [rl_xp, wikiskill]}
      - {source: woodcutting/yew, name: Yew, base: 145013, per: log,
         sources: [osb2018, osb2026, srv_b, wikicalc, chronicle], basis: later, level: 60, level_sources: [cache149],
         xp: 175, xp_sources: [rl_xp, wikiskill]}
      - {source: woodcutting/magic, name: Magic, base: 72321, per: log,
         sources: [osb2018, osb2026, srv_b, wikicalc, chronicle], basis: later, level: 75, level_sources: [cache149],
         xp: 250, xp_sources: [rl_xp, wikiskill]}
      - {source: woodcutting/redwood, name: Redwood, base: 72321, per: log, since: 2016-06-02,
         since_known_by: the first build with the item Redwood logs,
         sources: [osb2018, osb2026, srv_b, wikicalc, chronicle], basis: later, level: 90, level_sources: [cache149],
         xp: 380, xp_sources: [rl_xp, wikiskill]}
      - {source: woodcutting/jatoba, name: Jatoba, base: 264336, per: log, since: 2025-11-05,
         since_known_by: the first build with the item Jatoba logs,
         sources: [wikicalc, chronicle, openrune_skill], basis: later, level: 40, level_sources: [wikicalc], xp: 92,
         xp_sources: [wikicalc]}
      - {source: woodcutting/blisterwood, name: Blisterwood, base: 289286, per: log, since: 2020-06-04,
         since_known_by: the first build with the item Blisterwood logs,
         sources: [wikicalc, chronicle], basis: later, level: 62, level_sources: [rl_xp, wikiskill], xp: 76,
         xp_sources: [rl_xp, wikiskill]}
      - {source: woodcutting/sulliuscep, name: Sulliuscep, base: 343000, per: cut, since: 2017-09-07,
         since_known_by: the first build with the item Sulliuscep cap,
         sources: [wikicalc, osb2026], basis: later, level: 65, level_sources: [rl_xp, wikiskill], xp: 127,
         xp_sources: [rl_xp, wikiskill]}
      - {source: woodcutting/camphor, name: Camphor, base: 145013, per: log, since: 2025-11-05,
         since_known_by: the first build with the item Camphor logs,
         sources: [wikicalc, chronicle, openrune_skill], basis: later, level: 66, level_sources: [rl_xp, wikicalc],
         xp: 143.5, xp_sources: [rl_xp, wikicalc]}
      - {source: woodcutting/bloodwood, name: Bloodwood, base: 969283, per: swing, since: 2026-06-30,
         since_known_by: the first build with the item Bucket of bloodwood sap,
         sources: [wikicalc, chronicle], basis: later, level: 77, level_sources: [wikicalc, chronicle]}
      - {source: woodcutting/engorged-bloodwood, name: Engorged bloodwood, base: 319283, per: cut, since: 2026-06-30,
         since_known_by: the first build with the item Bucket of bloodwood sap,
         sources: [wikicalc, chronicle], basis: later, level: 77, level_sources: [wikicalc], xp: 165,
         xp_sources: [wikicalc]}
      - {source: woodcutting/ironwood, name: Ironwood, base: 72321, per: log, since: 2025-11-05,
         since_known_by: the first build with the item Ironwood logs,
         sources: [wikicalc, chronicle, openrune_skill], basis: later, level: 80, level_sources: [rl_xp, wikicalc],
         xp: 175, xp_sources: [rl_xp, wikicalc]}
      - {source: woodcutting/rosewood, name: Rosewood, base: 72321, per: log, since: 2025-11-05,
         since_known_by: the first build with the item Rosewood logs,
         sources: [wikicalc, chronicle, openrune_skill], basis: later, level: 92, level_sources: [rl_xp, wikicalc],
         xp: 212.5, xp_sources: [rl_xp, wikicalc]}
