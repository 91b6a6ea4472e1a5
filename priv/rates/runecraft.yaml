# The pets of Runecraft. docs/reference/data-files.md explains the keys.
format: 2
pets:
  - key: rift-guardian
    name: Rift guardian
    item: 20665
    released: 2016-09-01
    rates:
      - {source: runecraft/air, name: Air, base: 1795758, per: essence, rune: air,
         sources: [osb2018, osb2026, wikicalc, chronicle], basis: later, level: 1, level_sources: [cache149], xp: 5,
         xp_sources: [rl_xp]}
      - {source: runecraft/mind, name: Mind, base: 1795758, per: essence, rune: mind,
         sources: [osb2018, osb2026, wikicalc, chronicle], basis: later, level: 2, level_sources: [cache149], xp: 5.5,
         xp_sources: [rl_xp]}
      - {source: runecraft/water, name: Water, base: 1795758, per: essence, rune: water,
         sources: [osb2018, osb2026, wikicalc, chronicle], basis: later, level: 5, level_sources: [cache149], xp: 6,
         xp_sources: [rl_xp]}
      - {source: runecraft/mist, name: Mist, base: 1795758, per: essence, rune: mist,
         sources: [osb2018, osb2026, wikicalc, chronicle], basis: later, level: 6, level_sources: [cache149], xp: 8.5,
         xp_sources: [rl_xp]}
      - {source: runecraft/earth, name: Earth, base: 1795758, per: essence, rune: earth,
         sources: [osb2018, osb2026, wikicalc, chronicle], basis: later, level: 9, level_sources: [cache149], xp: 6.5,
         xp_sources: [rl_xp]}
      - {source: runecraft/dust, name: Dust, base: 1795758, per: essence, rune: dust,
         sources: [osb2018, osb2026, wikicalc, chronicle], basis: later, level: 10, level_sources: [cache149], xp: 9,
         xp_sources: [rl_xp]}
      - {source: runecraft/mud, name: Mud, base: 1795758, per: essence, rune: mud,
         sources: [osb2018, osb2026, wikicalc, chronicle], basis: later, level: 13, level_sources: [cache149], xp: 9.5,
         xp_sources: [rl_xp]}
      - {source: runecraft/fire, name: Fire, base: 1795758, per: essence, rune: fire,
         sources: [osb2018, osb2026, wikicalc, chronicle], basis: later, level: 14, level_sources: [cache149], xp: 7,
         xp_sources: [rl_xp]}
      - {source: runecraft/smoke, name: Smoke, base: 1795758, per: essence, rune: smoke,
         sources: [osb2018, osb2026, wikicalc, chronicle], basis: later, level: 15, level_sources: [cache149], xp: 9.5,
         xp_sources: [rl_xp]}
      - {source: runecraft/steam, name: Steam, base: 1795758, per: essence, rune: steam,
         sources: [osb2018, osb2026, wikicalc, chronicle], basis: later, level: 19, level_sources: [cache149], xp: 10,
         xp_sources: [rl_xp]}
      - {source: runecraft/body, name: Body, base: 1795758, per: essence, rune: body,
         sources: [osb2018, osb2026, wikicalc, chronicle], basis: later, level: 20, level_sources: [cache149], xp: 7.5,
         xp_sources: [rl_xp]}
      - {source: runecraft/cosmic, name: Cosmic, base: 1795758, per: essence, rune: cosmic,
         sources: [osb2018, osb2026, wikicalc, chronicle], basis: later, level: 27, level_sources: [cache149], xp: 8,
         xp_sources: [rl_xp]}
      - {source: runecraft/chaos, name: Chaos, base: 1795758, per: essence, rune: chaos,
         sources: [osb2018, osb2026, wikicalc, chronicle], basis: later, level: 35, level_sources: [cache149], xp: 8.5,
         xp_sources: [rl_xp]}
      - {source: runecraft/astral, name: Astral, base: 1795758, per: essence, rune: astral,
         sources: [osb2018, osb2026, wikicalc, chronicle], basis: later, level: 40, level_sources: [cache149], xp: 8.7,
         xp_sources: [rl_xp]}
      - {source: runecraft/nature, name: Nature, base: 1795758, per: essence, rune: nature,
         sources: [osb2018, osb2026, wikicalc, chronicle], basis: later, level: 44, level_sources: [cache149], xp: 9,
         xp_sources: [rl_xp]}
      - {source: runecraft/law, name: Law, base: 1795758, per: essence, rune: law,
         sources: [osb2018, osb2026, wikicalc, chronicle], basis: later, level: 54, level_sources: [cache149], xp: 9.5,
         xp_sources: [rl_xp]}
      - {source: runecraft/death, name: Death, base: 1795758, per: essence, rune: death,
         sources: [osb2018, osb2026, wikicalc, chronicle], basis: later, level: 65, level_sources: [cache149], xp: 10,
         xp_sources: [rl_xp]}
      - {source: runecraft/lava, name: Lava, base: 1795758, per: essence, rune: lava,
         sources: [osb2018, osb2026, dink, wikicalc, chronicle], basis: later, level: 23, level_sources: [cache149],
         xp: 10.5, xp_sources: [rl_xp]}
      - {source: runecraft/blood, name: Blood, base: 804984, per: essence, rune: blood,
         sources: [osb2018, osb2026, wikicalc, chronicle], basis: later, level: 77, level_sources: [cache149], xp: 23.8,
         xp_sources: [wikicalc, rl_xp]}
      - {source: runecraft/soul, name: Soul, base: 782999, per: essence, rune: soul,
         sources: [osb2018, osb2026, wikicalc, chronicle], basis: later, level: 90, level_sources: [cache149], xp: 29.7,
         xp_sources: [wikicalc, rl_xp]}
      - {source: runecraft/ourania-altar, name: Ourania Altar, base: 1487213, per: essence, rune: any,
         sources: [osb2018, osb2026, wikicalc], basis: later,
         note: "Where the game names no rune, the colour is random (fandom_rift)."}
      - {source: runecraft/sunfire, name: Sunfire, base: 1795758, per: essence, rune: sunfire, since: 2024-03-20,
         since_known_by: the first build with the item Sunfire rune,
         sources: [wikicalc, rl_xp], basis: later, level: 33, level_sources: [rl_xp], xp: 9, xp_sources: [rl_xp],
         note: "By the rule for every other altar; no source lists it by name."}
      - {source: runecraft/blood-true-altar, name: Blood at the true altar, base: 1795758, per: essence, rune: blood,
         since: 2022-03-23, since_known_by: the release of the source,
         sources: [wikicalc, rl_xp, wikichanges], basis: later, level: 77, level_sources: [rl_xp], xp: 10.5,
         xp_sources: [rl_xp],
         disputed: [{value: 804984, sources: [chronicle], note: for every blood rune}]}
      - {source: runecraft/aether, name: Aether, base: 1795758, per: essence, rune: aether, since: 2025-05-14,
         since_known_by: the first build with the item Aether rune,
         sources: [wikicalc, rl_xp], basis: later, level: 90, level_sources: [rl_xp], xp: 20, xp_sources: [rl_xp],
         note: "By the rule for every other altar; no source lists it by name."}
      - {source: runecraft/wrath, name: Wrath, base: 1795758, per: essence, rune: wrath, since: 2018-01-04,
         since_known_by: the first build with the item Wrath rune,
         sources: [wikicalc, rl_xp], basis: later, level: 95, level_sources: [rl_xp], xp: 8, xp_sources: [rl_xp],
         note: "By the rule for every other altar; no source lists it by name."}
      - {source: runecraft/guardians-of-the-rift, name: Guardians of the Rift, per: essence, since: 2022-03-23,
         since_known_by: the first build with the item Abyssal pearls, basis: unsourced,
         note: It may never roll.}
