# The pets of Fishing. docs/reference/data-files.md explains the keys.
format: 2
pets:
  - key: heron
    name: Heron
    item: 13320
    released: 2015-11-05
    rates:
      - {source: fishing/shrimps, name: Shrimps, base: 870330, per: catch,
         sources: [wikicalc, chronicle], basis: later, level: 1, level_sources: [cache149], xp: 10,
         xp_sources: [rl_xp, wikiskill],
         disputed: [{value: 435165, sources: [osb2026], note: it keeps the older figure}],
         before: [{change: heron_shared_spots, base: 435165, sources: [osb2018, osb2026], basis: later}]}
      - {source: fishing/anchovies, name: Anchovies, base: 870330, per: catch,
         sources: [wikicalc, chronicle], basis: later, level: 15, level_sources: [cache149], xp: 40,
         xp_sources: [rl_xp, wikiskill],
         disputed: [{value: 435165, sources: [osb2026], note: it keeps the older figure}],
         before: [{change: heron_shared_spots, base: 435165, sources: [osb2018, osb2026], basis: later}]}
      - {source: fishing/sardine, name: Sardine, base: 1056000, per: catch,
         sources: [wikicalc, chronicle], basis: later, level: 5, level_sources: [cache149], xp: 20,
         xp_sources: [rl_xp, wikiskill],
         disputed: [{value: 528000, sources: [osb2026], note: it keeps the older figure}],
         before: [{change: heron_shared_spots, base: 528000, sources: [osb2026a, osb2026], basis: later}]}
      - {source: fishing/herring, name: Herring, base: 1056000, per: catch,
         sources: [wikicalc, chronicle], basis: later, level: 10, level_sources: [cache149], xp: 30,
         xp_sources: [rl_xp, wikiskill],
         disputed: [{value: 528000, sources: [osb2026], note: it keeps the older figure}],
         before: [{change: heron_shared_spots, base: 528000, sources: [osb2026a, osb2026], basis: later}]}
      - {source: fishing/karambwanji, name: Karambwanji, base: 443697, per: catch,
         sources: [osb2026a, osb2026, wikicalc, chronicle], basis: later, level: 5, level_sources: [cache149], xp: 5,
         xp_sources: [rl_xp, wikiskill]}
      - {source: fishing/mackerel, name: Mackerel, base: 1147827, per: catch,
         sources: [wikicalc, chronicle], basis: later, level: 16, level_sources: [cache149], xp: 20,
         xp_sources: [rl_xp, wikiskill],
         disputed: [{value: 382609, sources: [osb2026], note: it keeps the older figure}],
         before: [{change: heron_shared_spots, base: 382609, sources: [osb2026a, osb2026], basis: later}]}
      - {source: fishing/cod, name: Cod, base: 1147827, per: catch,
         sources: [wikicalc, chronicle], basis: later, level: 23, level_sources: [cache149], xp: 45,
         xp_sources: [rl_xp, wikiskill],
         disputed: [{value: 382609, sources: [osb2026], note: it keeps the older figure}],
         before: [{change: heron_shared_spots, base: 382609, sources: [osb2026a, osb2026], basis: later}]}
      - {source: fishing/bass, name: Bass, base: 1147827, per: catch,
         sources: [wikicalc, chronicle], basis: later, level: 46, level_sources: [cache149], xp: 100,
         xp_sources: [rl_xp, wikiskill],
         disputed: [{value: 382609, sources: [osb2026], note: it keeps the older figure}],
         before: [{change: heron_shared_spots, base: 382609, sources: [osb2026a, osb2026], basis: later}]}
      - {source: fishing/trout, name: Trout, base: 923616, per: catch,
         sources: [wikicalc, chronicle], basis: later, level: 20, level_sources: [cache149], xp: 50,
         xp_sources: [rl_xp, wikiskill],
         disputed: [{value: 461808, sources: [osb2026], note: it keeps the older figure}],
         before: [{change: heron_shared_spots, base: 461808, sources: [osb2018, osb2026], basis: later}]}
      - {source: fishing/salmon, name: Salmon, base: 923616, per: catch,
         sources: [wikicalc, chronicle], basis: later, level: 30, level_sources: [cache149], xp: 70,
         xp_sources: [rl_xp, wikiskill],
         disputed: [{value: 461808, sources: [osb2026], note: it keeps the older figure}],
         before: [{change: heron_shared_spots, base: 461808, sources: [osb2018, osb2026], basis: later}]}
      - {source: fishing/pike, name: Pike, base: 305792, per: catch,
         sources: [osb2026a, osb2026, wikicalc, chronicle], basis: later, level: 25, level_sources: [cache149], xp: 60,
         xp_sources: [rl_xp, wikiskill]}
      - {source: fishing/slimy-eel, name: Slimy eel, per: catch, basis: unsourced, level: 28, level_sources: [cache149],
         xp: 80, xp_sources: [rl_xp, wikiskill],
         note: "It is not in the wiki's calculator, and may never roll."}
      - {source: fishing/lava-eel, name: Lava eel, per: catch, basis: unsourced, level: 53, level_sources: [cache149],
         xp: 60, xp_sources: [wikiskill],
         note: "It is not in the wiki's calculator, and may never roll."}
      - {source: fishing/tuna, name: Tuna, base: 257770, per: catch,
         sources: [wikicalc, chronicle], basis: later, level: 35, level_sources: [cache149], xp: 80,
         xp_sources: [rl_xp, wikiskill],
         before: [
           {change: heron_harpoon, base: 128885, sources: [osb2018, osb2026a], basis: later,
            disputed: [{value: 257770, sources: [dink, osb2026], note: exactly double}]}]}
      - {source: fishing/swordfish, name: Swordfish, base: 257770, per: catch,
         sources: [wikicalc, chronicle], basis: later, level: 50, level_sources: [cache149], xp: 100,
         xp_sources: [rl_xp, wikiskill],
         before: [
           {change: heron_harpoon, base: 128885, sources: [osb2018, osb2026a], basis: later,
            disputed: [{value: 257770, sources: [dink, osb2026], note: exactly double}]}]}
      - {source: fishing/rainbow-fish, name: Rainbow fish, base: 137739, per: catch,
         sources: [osb2026, wikicalc, chronicle], basis: later, level: 38, level_sources: [cache149], xp: 80,
         xp_sources: [rl_xp, wikiskill]}
      - {source: fishing/cave-eel, name: Cave eel, base: 257770, per: catch,
         sources: [osb2026, wikicalc, chronicle], basis: later, level: 38, level_sources: [cache149], xp: 80,
         xp_sources: [rl_xp, wikiskill]}
      - {source: fishing/lobster, name: Lobster, base: 116129, per: catch,
         sources: [osb2018, osb2026, wikicalc, chronicle], basis: later, level: 40, level_sources: [cache149], xp: 90,
         xp_sources: [rl_xp, wikiskill]}
      - {source: fishing/leaping-trout, name: Leaping trout, base: 1280862, per: catch,
         sources: [wikicalc], basis: later, level: 48, level_sources: [cache149], xp: 50, xp_sources: [rl_xp, wikiskill],
         disputed: [{value: 426954, sources: [osb2026], note: it keeps the older figure}],
         before: [{change: heron_leaping, base: 426954, sources: [osb2018, osb2026], basis: later}]}
      - {source: fishing/leaping-salmon, name: Leaping salmon, base: 1280862, per: catch,
         sources: [wikicalc], basis: later, level: 58, level_sources: [cache149], xp: 70, xp_sources: [rl_xp, wikiskill],
         disputed: [{value: 426954, sources: [osb2026], note: it keeps the older figure}],
         before: [{change: heron_leaping, base: 426954, sources: [osb2018, osb2026], basis: later}]}
      - {source: fishing/leaping-sturgeon, name: Leaping sturgeon, base: 1280862, per: catch,
         sources: [wikicalc], basis: later, level: 70, level_sources: [cache149], xp: 80, xp_sources: [rl_xp, wikiskill],
         disputed: [{value: 426954, sources: [osb2026], note: it keeps the older figure}],
         before: [{change: heron_leaping, base: 426954, sources: [osb2018, osb2026], basis: later}]}
      - {source: fishing/monkfish, name: Monkfish, base: 138583, per: catch,
         sources: [osb2018, osb2026, wikicalc, chronicle], basis: later, level: 62, level_sources: [cache149], xp: 120,
         xp_sources: [rl_xp, wikiskill]}
      - {source: fishing/karambwan, name: Karambwan, base: 170874, per: catch,
         sources: [osb2026a, osb2026, wikicalc, chronicle], basis: later, level: 65, level_sources: [cache149], xp: 50,
         xp_sources: [rl_xp, wikiskill]}
      - {source: fishing/shark, name: Shark, base: 82243, per: catch,
         sources: [osb2018, osb2026, wikicalc, chronicle], basis: later, level: 76, level_sources: [cache149], xp: 110,
         xp_sources: [rl_xp, wikiskill]}
      - {source: fishing/infernal-eel, name: Infernal eel, base: 165000, per: catch, since: 2017-06-02,
         since_known_by: the first build with the item Infernal eel,
         sources: [wikicalc], basis: later, level: 80, level_sources: [cache149], xp: 95, xp_sources: [rl_xp, wikiskill],
         disputed: [{value: 160000, sources: [osb2026], note: it keeps the older figure}],
         before: [{change: infernal_eel, base: 160000, sources: [osb2026a, osb2026], basis: later}]}
      - {source: fishing/anglerfish, name: Anglerfish, base: 78649, per: catch, since: 2016-01-08,
         since_known_by: the first build with the item Raw anglerfish,
         sources: [osb2026a, osb2026, wikicalc, chronicle], basis: later, level: 82, level_sources: [cache149], xp: 120,
         xp_sources: [rl_xp, wikiskill, pethunter]}
      - {source: fishing/minnow, name: Minnow, one_in: 977778, per: catch, since: 2017-07-11,
         since_known_by: the first build with the item Minnow,
         sources: [osb2018, osb2026, wiki_calc, wikicalc, pethunter], basis: later, level: 82, level_sources: [cache149],
         xp: 26.1, xp_sources: [rl_xp, wikiskill],
         disputed: [{value: 977778, sources: [osb2018, osb2026], note: "as a base, less the level term"}],
         note: The wiki's calculator has it flat.}
      - {source: fishing/dark-crab, name: Dark crab, base: 149434, per: catch,
         sources: [osb2026a, osb2026, wikicalc, chronicle], basis: later, level: 85, level_sources: [cache149], xp: 130,
         xp_sources: [rl_xp, wikiskill]}
      - {source: fishing/sacred-eel, name: Sacred eel, base: 99000, per: catch, since: 2015-11-26,
         since_known_by: the first build with the item Sacred eel,
         sources: [wikicalc, chronicle], basis: later, level: 87, level_sources: [cache149], xp: 105,
         xp_sources: [rl_xp, wikiskill]}
      - {source: fishing/fishing-trawler, name: Fishing Trawler, one_in: 5000, per: game,
         formula: {kind: linear, input: share, best: 2500, sources: [pethunter, chronicle], basis: ours,
                   note: "The two ends have a source. The straight line between them, by share of the greatest contribution, is ours."},
         sources: [osb2018, osb2026, wiki_calc, wikicalc, pethunter, chronicle], basis: later, level: 15,
         level_sources: [wikicalc],
         note: No source says whether the 200M rule applies. It is applied as to the Heron's other sources.,
         before: [{change: trawler, formula: none}]}
      - {source: fishing/guppy, name: Guppy, base: 820330, per: catch, since: 2021-04-14,
         since_known_by: the first build with the item Raw guppy,
         sources: [wikicalc, chronicle], basis: later, level: 7, level_sources: [rl_xp, wikiskill], xp: 8,
         xp_sources: [rl_xp, wikiskill],
         disputed: [{value: 257770, sources: [osb2026]}]}
      - {source: fishing/cavefish, name: Cavefish, base: 300792, per: catch, since: 2021-04-14,
         since_known_by: the first build with the item Raw cavefish,
         sources: [wikicalc, chronicle], basis: later, level: 20, level_sources: [rl_xp, wikiskill], xp: 16,
         xp_sources: [rl_xp, wikiskill],
         disputed: [{value: 257770, sources: [osb2026]}]}
      - {source: fishing/tetra, name: Tetra, base: 257770, per: catch, since: 2021-04-14,
         since_known_by: the first build with the item Raw tetra,
         sources: [wikicalc, chronicle, osb2026], basis: later, level: 33, level_sources: [rl_xp, wikiskill], xp: 24,
         xp_sources: [rl_xp, wikiskill]}
      - {source: fishing/aerial-fishing, name: Aerial fishing, base: 636833, per: catch, since: 2019-01-10,
         since_known_by: the first build with the item Bluegill,
         sources: [wikicalc, osb2026], basis: later, level: 43, level_sources: [wikiskill], xp: 11.5,
         xp_sources: [wikiskill]}
      - {source: fishing/catfish, name: Catfish, base: 152120, per: catch, since: 2021-04-14,
         since_known_by: the first build with the item Raw catfish,
         sources: [wikicalc, chronicle], basis: later, level: 46, level_sources: [rl_xp, wikiskill], xp: 33,
         xp_sources: [rl_xp, wikiskill],
         disputed: [{value: 257770, sources: [osb2026]}]}
      - {source: fishing/swordtip-squid, name: Swordtip squid, base: 257770, per: catch, since: 2025-11-05,
         since_known_by: the first build with the item Raw swordtip squid,
         sources: [wikicalc, chronicle], basis: later, level: 52, level_sources: [rl_xp], xp: 55, xp_sources: [rl_xp]}
      - {source: fishing/jumbo-squid, name: Jumbo squid, base: 257770, per: catch, since: 2025-11-05,
         since_known_by: the first build with the item Raw jumbo squid,
         sources: [wikicalc, chronicle], basis: later, level: 69, level_sources: [rl_xp], xp: 75, xp_sources: [rl_xp]}
      - {source: fishing/giant-krill, name: Giant krill, base: 257770, per: catch, since: 2025-11-05,
         since_known_by: the first build with the item Raw giant krill,
         sources: [wikicalc, chronicle], basis: later, level: 69, level_sources: [rl_xp], xp: 112.5, xp_sources: [rl_xp]}
      - {source: fishing/haddock, name: Haddock, base: 247770, per: catch, since: 2025-11-05,
         since_known_by: the first build with the item Raw haddock,
         sources: [wikicalc, chronicle], basis: later, level: 73, level_sources: [rl_xp], xp: 128.5, xp_sources: [rl_xp]}
      - {source: fishing/leechfin, name: Leechfin, base: 1847827, per: catch, since: 2026-06-30,
         since_known_by: the first build with the item Leechfin,
         sources: [wikicalc], basis: later, level: 78, level_sources: [wikicalc]}
      - {source: fishing/yellowfin, name: Yellowfin, base: 237770, per: catch, since: 2025-11-05,
         since_known_by: the first build with the item Raw yellowfin,
         sources: [wikicalc, chronicle], basis: later, level: 79, level_sources: [rl_xp], xp: 155.5, xp_sources: [rl_xp]}
      - {source: fishing/halibut, name: Halibut, base: 227770, per: catch, since: 2025-11-05,
         since_known_by: the first build with the item Raw halibut,
         sources: [wikicalc, chronicle], basis: later, level: 83, level_sources: [rl_xp], xp: 195.5, xp_sources: [rl_xp]}
      - {source: fishing/bluefin, name: Bluefin, base: 217770, per: catch, since: 2025-11-05,
         since_known_by: the first build with the item Raw bluefin,
         sources: [wikicalc, chronicle], basis: later, level: 87, level_sources: [rl_xp], xp: 220.5, xp_sources: [rl_xp]}
      - {source: fishing/marlin, name: Marlin, base: 207770, per: catch, since: 2025-11-05,
         since_known_by: the first build with the item Raw marlin,
         sources: [wikicalc, chronicle], basis: later, level: 91, level_sources: [rl_xp], xp: 265.5, xp_sources: [rl_xp]}
      - {source: fishing/shark-1-lure, name: "Shark, 1 lure", base: 328972, per: catch, since: 2025-06-25,
         since_known_by: the first build with the item Shark lure,
         sources: [osb2026], basis: later, level: 76, level_sources: [osb2026], xp: 27.5, xp_sources: [osb2026],
         note: It rests on one source.}
      - {source: fishing/shark-3-lures, name: "Shark, 3 lures", base: 411215, per: catch, since: 2025-06-25,
         since_known_by: the first build with the item Shark lure,
         sources: [osb2026], basis: later, level: 76, level_sources: [osb2026], xp: 22, xp_sources: [osb2026],
         note: It rests on one source.}
      - {source: fishing/shark-5-lures, name: "Shark, 5 lures", base: 493458, per: catch, since: 2025-06-25,
         since_known_by: the first build with the item Shark lure,
         sources: [osb2026], basis: later, level: 76, level_sources: [osb2026], xp: 17.6, xp_sources: [osb2026],
         note: It rests on one source.}
