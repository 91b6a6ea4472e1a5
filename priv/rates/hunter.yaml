# The pets of Hunter. docs/reference/data-files.md explains the keys.
format: 2
pets:
  - key: baby-chinchompa
    name: Baby chinchompa
    item: 13323
    released: 2015-11-05
    out_of_reach: Hunter is left out by default
    rates:
      - {source: hunter/grey-chinchompa, name: Grey chinchompa, base: 131395, per: catch,
         sources: [osb2018, osb2026, wikicalc, chronicle], basis: later, level: 53, level_sources: [cache149], xp: 198.4,
         xp_sources: [rl_xp, wikiskill]}
      - {source: hunter/red-chinchompa, name: Red chinchompa, base: 98373, per: catch,
         sources: [osb2018, osb2026, wikicalc, chronicle], basis: later, level: 63, level_sources: [cache149], xp: 265,
         xp_sources: [rl_xp, wikiskill]}
      - {source: hunter/black-chinchompa, name: Black chinchompa, base: 82758, per: catch,
         sources: [osb2018, osb2026, dink, wikicalc, chronicle], basis: later, level: 73, level_sources: [cache149],
         xp: 315, xp_sources: [rl_xp, wikiskill]}

  - key: herbi
    name: Herbi
    item: 21509
    released: 2017-09-07
    rates:
      - {source: hunter/herbiboar, name: Herbiboar, one_in: 6500, per: harvest, xp_200m: false,
         sources: [pethunter, wiki2025, dink, chronicle, wikiskill, symbols, spooned_late], basis: later, level: 80,
         level_sources: [wikiskill], xp: 1950, xp_sources: [wikiskill],
         note: No source that was read shows that the 200M rule applies.}

  - key: quetzin
    name: Quetzin
    item: 28962
    released: 2024-03-20
    rates:
      - {source: hunter/expert-loot-sack, name: Expert loot sack, one_in: 1000, trigger: reward, per: sack, xp_200m: true,
         sources: [pethunter, wiki2025, dink, chronicle], basis: later,
         note: Basic and adept sacks never roll.,
         before: [{change: quetzin_200m, xp_200m: false}]}
      - {source: hunter/master-loot-sack, name: Master loot sack, one_in: 1000, trigger: reward, per: sack, xp_200m: true,
         sources: [pethunter, wiki2025, dink, chronicle], basis: later,
         before: [{change: quetzin_200m, xp_200m: false}]}

  - key: mr-mcgroot
    name: Mr McGroot
    item: 34040
    released: 2026-07-29
    rates:
      - {source: hunter/wyrmscraig-goat, name: Wyrmscraig goat, base: 40000, per: catch,
         sources: [spooned, spooned_late, pethunter, goat_level, symbols], basis: later, level: 60,
         level_sources: [goat_level],
         note: The base and the 200M rule rest on one project.}
