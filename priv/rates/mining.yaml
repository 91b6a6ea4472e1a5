# The pets of Mining. docs/reference/data-files.md explains the keys.
format: 2
pets:
  - key: rock-golem
    name: Rock golem
    item: 13321
    released: 2015-11-05
    rates:
      - {source: mining/clay, name: Clay, base: 741600, per: ore,
         sources: [wikia_golem, osb2018, osb2026, srv_b, wikicalc, chronicle], basis: later, level: 1,
         level_sources: [cache149], xp: 5, xp_sources: [rl_xp, wikiskill]}
      - {source: mining/copper, name: Copper, base: 741600, per: ore,
         sources: [wikia_golem, osb2018, osb2026, srv_b, wikicalc, chronicle], basis: later, level: 1,
         level_sources: [cache149], xp: 17.5, xp_sources: [rl_xp, wikiskill]}
      - {source: mining/tin, name: Tin, base: 741600, per: ore,
         sources: [wikia_golem, osb2018, osb2026, srv_b, wikicalc, chronicle], basis: later, level: 1,
         level_sources: [cache149], xp: 17.5, xp_sources: [rl_xp, wikiskill]}
      - {source: mining/iron, name: Iron, base: 741600, per: ore,
         sources: [wikia_golem, osb2018, osb2026, srv_b, wikicalc, chronicle], basis: later, level: 15,
         level_sources: [cache149], xp: 35, xp_sources: [rl_xp, wikiskill]}
      - {source: mining/silver, name: Silver, base: 741600, per: ore,
         sources: [wikia_golem, osb2018, osb2026, srv_b, wikicalc, chronicle], basis: later, level: 20,
         level_sources: [cache149], xp: 40, xp_sources: [rl_xp, wikiskill]}
      - {source: mining/sandstone, name: Sandstone, base: 741600, per: ore,
         sources: [wikia_golem, osb2018, osb2026, srv_b, wikicalc, chronicle], basis: later, level: 35,
         level_sources: [cache149], xp: 30, xp_sources: [rl_xp, wikiskill]}
      - {source: mining/blurite, name: Blurite, base: 741600, per: ore,
         sources: [wikia_golem, srv_b, wikicalc, chronicle], basis: later, level: 10, level_sources: [cache149], xp: 17.5,
         xp_sources: [wikiskill]}
      - {source: mining/limestone, name: Limestone, base: 741600, per: ore,
         sources: [wikia_golem, wikicalc, chronicle], basis: later, level: 10, level_sources: [cache149], xp: 26.5,
         xp_sources: [rl_xp, wikiskill]}
      - {source: mining/coal, name: Coal, base: 290640, per: ore,
         sources: [wikia_golem, wikicalc, chronicle], basis: later, level: 30, level_sources: [cache149], xp: 50,
         xp_sources: [rl_xp, wikiskill],
         disputed: [{value: 296640, sources: [osb2026, srv_b], note: the same as gold}]}
      - {source: mining/motherlode-mine, name: Motherlode Mine, base: 247200, per: pay-dirt,
         sources: [osb2018, osb2026, wikicalc, chronicle], basis: later, level: 30, level_sources: [cache149], xp: 60,
         xp_sources: [wikiskill]}
      - {source: mining/gold, name: Gold, base: 296640, per: ore,
         sources: [wikia_golem, osb2018, osb2026, srv_b, wikicalc, chronicle], basis: later, level: 40,
         level_sources: [cache149], xp: 65, xp_sources: [rl_xp, wikiskill]}
      - {source: mining/gem-rock, name: Gem rock, base: 211886, per: ore,
         sources: [wikia_golem, osb2026, dink, srv_b, wikicalc, chronicle], basis: later, level: 40,
         level_sources: [cache149], xp: 65, xp_sources: [rl_xp, wikiskill]}
      - {source: mining/volcanic-sulphur, name: Volcanic sulphur, base: 710000, per: ore, since: 2016-01-08,
         since_known_by: the first build with the item Volcanic sulphur,
         sources: [wikia_golem, wikicalc], basis: later, level: 42, level_sources: [cache149], xp: 35,
         xp_sources: [wikiskill]}
      - {source: mining/blast-mine, name: Blast mine, base: 123600, per: action, since: 2016-01-08,
         since_known_by: the first build with its rock walls,
         sources: [wikia_golem, osb2018, wikicalc], basis: later, level: 43, level_sources: [cache149],
         note: No source says at which step it rolls.}
      - {source: mining/granite, name: Granite, base: 741600, per: ore,
         sources: [wikia_golem, osb2026, srv_b, wikicalc, chronicle], basis: later, level: 45, level_sources: [cache149],
         xp: 50, xp_sources: [rl_xp, wikiskill]}
      - {source: mining/mithril, name: Mithril, base: 148320, per: ore,
         sources: [wikia_golem, osb2018, osb2026, srv_b, wikicalc, chronicle], basis: later, level: 55,
         level_sources: [cache149], xp: 80, xp_sources: [rl_xp, wikiskill]}
      - {source: mining/lovakite, name: Lovakite, base: 245562, per: ore, since: 2016-01-08,
         since_known_by: the first build with the item Lovakite ore,
         sources: [wikia_golem, srv_b, wikicalc, chronicle], basis: later, level: 65, level_sources: [cache149], xp: 60,
         xp_sources: [wikiskill]}
      - {source: mining/adamantite, name: Adamantite, base: 59328, per: ore,
         sources: [wikia_golem, osb2018, osb2026, srv_b, wikicalc, chronicle], basis: later, level: 70,
         level_sources: [cache149], xp: 95, xp_sources: [rl_xp, wikiskill]}
      - {source: mining/runite, name: Runite, base: 42377, per: ore,
         sources: [wikia_golem, osb2018, osb2026, srv_b, wikicalc, chronicle], basis: later, level: 85,
         level_sources: [cache149], xp: 125, xp_sources: [rl_xp, wikiskill]}
      - {source: mining/amethyst, name: Amethyst, base: 46350, per: ore, since: 2017-06-25,
         since_known_by: the first build with the item Amethyst,
         sources: [osb2026, srv_b, wikicalc, chronicle], basis: later, level: 92, level_sources: [cache149], xp: 240,
         xp_sources: [rl_xp, wikiskill]}
      - {source: mining/barronite, name: Barronite, base: 741600, per: ore, since: 2021-04-14,
         since_known_by: the first build with the item Barronite shards,
         sources: [wikicalc, osb2026], basis: later, level: 14, level_sources: [rl_xp, wikiskill], xp: 16,
         xp_sources: [rl_xp, wikiskill]}
      - {source: mining/volcanic-ash, name: Volcanic ash, base: 741600, per: ore, since: 2017-09-07,
         since_known_by: the first build with the item Volcanic ash,
         sources: [wikicalc, osb2026], basis: later, level: 22, level_sources: [wikiskill], xp: 10,
         xp_sources: [wikiskill]}
      - {source: mining/lead, name: Lead, base: 741600, per: ore, since: 2025-11-05,
         since_known_by: the first build with the item Lead ore,
         sources: [wikicalc, chronicle, openrune_skill], basis: later, level: 25, level_sources: [rl_xp, wikicalc],
         xp: 40.5, xp_sources: [rl_xp, wikicalc]}
      - {source: mining/calcified-rocks, name: Calcified rocks, base: 741600, per: ore, since: 2024-03-20,
         since_known_by: the first build with the item Calcified deposit,
         sources: [wikicalc], basis: later, level: 41, level_sources: [rl_xp, wikiskill], xp: 33,
         xp_sources: [rl_xp, wikiskill]}
      - {source: mining/volcanic-mine, name: Volcanic Mine, base: 60000, per: ore fragment, since: 2017-09-07,
         since_known_by: the first build with the item Iron ore fragment,
         sources: [wikicalc, osb2026, pethunter], basis: later, level: 50, level_sources: [wikicalc]}
      - {source: mining/nickel, name: Nickel, base: 247200, per: ore, since: 2025-11-05,
         since_known_by: the first build with the item Nickel ore,
         sources: [wikicalc, chronicle, openrune_skill], basis: later, level: 74, level_sources: [rl_xp, wikicalc],
         xp: 80.5, xp_sources: [rl_xp, wikicalc]}
      - {source: mining/crashed-star, name: Crashed star, base: 521550, per: stardust, since: 2021-03-17,
         since_known_by: the first build with the item Stardust,
         sources: [wikicalc, pethunter], basis: later, level: 10, level_sources: [wikiskill], xp: 32,
         xp_sources: [wikiskill],
         note: The same for every size.,
         before: [
           {change: stars, basis: unsourced,
            note: "It depended on the size of the star: see mining/crashed-star-size-1 to 9."}]}
      - {source: mining/crashed-star-size-1, name: Crashed star of size 1, base: 521550, per: stardust, since: 2021-03-17,
         since_known_by: the first build with the item Stardust,
         sources: [wikicalc, pethunter], basis: later, level: 10, level_sources: [wikiskill], xp: 32,
         xp_sources: [wikiskill],
         before: [{change: stars, base: 911340, sources: [osb2022stars], basis: later}]}
      - {source: mining/crashed-star-size-2, name: Crashed star of size 2, base: 521550, per: stardust, since: 2021-03-17,
         since_known_by: the first build with the item Stardust,
         sources: [wikicalc, pethunter], basis: later, level: 20, level_sources: [wikiskill],
         before: [{change: stars, base: 609390, sources: [osb2022stars], basis: later}]}
      - {source: mining/crashed-star-size-3, name: Crashed star of size 3, base: 521550, per: stardust, since: 2021-03-17,
         since_known_by: the first build with the item Stardust,
         sources: [wikicalc, pethunter], basis: later, level: 30, level_sources: [wikiskill],
         before: [{change: stars, base: 554490, sources: [osb2022stars], basis: later}]}
      - {source: mining/crashed-star-size-4, name: Crashed star of size 4, base: 521550, per: stardust, since: 2021-03-17,
         since_known_by: the first build with the item Stardust,
         sources: [wikicalc, pethunter], basis: later, level: 40, level_sources: [wikiskill],
         before: [{change: stars, base: 521550, sources: [osb2022stars], basis: later}]}
      - {source: mining/crashed-star-size-5, name: Crashed star of size 5, base: 521550, per: stardust, since: 2021-03-17,
         since_known_by: the first build with the item Stardust,
         sources: [wikicalc, pethunter], basis: later, level: 50, level_sources: [wikiskill],
         before: [{change: stars, base: 373320, sources: [osb2022stars], basis: later}]}
      - {source: mining/crashed-star-size-6, name: Crashed star of size 6, base: 521550, per: stardust, since: 2021-03-17,
         since_known_by: the first build with the item Stardust,
         sources: [wikicalc, pethunter], basis: later, level: 60, level_sources: [wikiskill],
         before: [{change: stars, base: 244305, sources: [osb2022stars], basis: later}]}
      - {source: mining/crashed-star-size-7, name: Crashed star of size 7, base: 521550, per: stardust, since: 2021-03-17,
         since_known_by: the first build with the item Stardust,
         sources: [wikicalc, pethunter], basis: later, level: 70, level_sources: [wikiskill],
         before: [{change: stars, base: 148230, sources: [osb2022stars], basis: later}]}
      - {source: mining/crashed-star-size-8, name: Crashed star of size 8, base: 521550, per: stardust, since: 2021-03-17,
         since_known_by: the first build with the item Stardust,
         sources: [wikicalc, pethunter], basis: later, level: 80, level_sources: [wikiskill],
         before: [{change: stars, base: 118035, sources: [osb2022stars], basis: later}]}
      - {source: mining/crashed-star-size-9, name: Crashed star of size 9, base: 521550, per: stardust, since: 2021-03-17,
         since_known_by: the first build with the item Stardust,
         sources: [wikicalc, pethunter], basis: later, level: 90, level_sources: [wikiskill],
         before: [{change: stars, base: 87840, sources: [osb2022stars], basis: later}]}
      - {source: mining/sunstone, name: Sunstone, per: ore, since: 2026-07-29,
         since_known_by: the first build with the item Sunstone, basis: unsourced,
         note: It is said to roll.}
      - {source: mining/rubium, name: Rubium, per: ore, since: 2025-11-05,
         since_known_by: the first build with the item Rubium splinters, basis: unsourced, level: 48,
         level_sources: [rl_xp], xp: 72, xp_sources: [rl_xp]}
