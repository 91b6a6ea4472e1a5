# The pets of Agility. docs/reference/data-files.md explains the keys.
format: 2
pets:
  - key: giant-squirrel
    name: Giant squirrel
    item: 20659
    released: 2016-09-01
    out_of_reach: Agility is left out by default
    rates:
      - {source: agility/gnome-stronghold, name: Gnome Stronghold, base: 35609, per: lap,
         sources: [osb2018, osb2026, dink, wikicalc], basis: later, level: 1, level_sources: [cache149], xp: 110.5,
         xp_sources: [rl_xp, rl_xp2018],
         before: [{change: xp_revised, xp: 86.5, xp_sources: [rl_xp2018]}]}
      - {source: agility/agility-arena, name: Agility Arena, base: 26404, per: ticket,
         sources: [osb2026, dink, wikicalc], basis: later, level: 1, level_sources: [cache149], xp: 345,
         xp_sources: [osb2026]}
      - {source: agility/draynor-rooftop, name: Draynor rooftop, base: 33005, per: lap,
         sources: [osb2018, osb2026, dink, wikicalc, chronicle], basis: later, level: 1, level_sources: [osb2026],
         xp: 120, xp_sources: [rl_xp],
         before: [{change: lower_levels, level: 10, level_sources: [cache149]}]}
      - {source: agility/al-kharid-rooftop, name: Al Kharid rooftop, base: 26648, per: lap,
         sources: [osb2026, dink, wikicalc], basis: later, level: 20, level_sources: [cache149], xp: 216,
         xp_sources: [rl_xp, rl_xp2018],
         before: [{change: xp_revised, xp: 180, xp_sources: [rl_xp2018]}]}
      - {source: agility/agility-pyramid, name: Agility Pyramid, base: 9901, per: lap,
         sources: [osb2018, osb2026, dink, wikicalc], basis: later, level: 30, level_sources: [cache149], xp: 722,
         xp_sources: [rl_xp, osb2026]}
      - {source: agility/varrock-rooftop, name: Varrock rooftop, base: 24410, per: lap,
         sources: [osb2018, osb2026, dink, wikicalc, chronicle], basis: later, level: 30, level_sources: [cache149],
         xp: 269.7, xp_sources: [rl_xp, rl_xp2018],
         before: [{change: xp_revised, xp: 238, xp_sources: [rl_xp2018]}]}
      - {source: agility/penguin, name: Penguin, base: 9779, per: lap,
         sources: [dink, wikicalc], basis: later, level: 30, level_sources: [cache149], xp: 540, xp_sources: [rl_xp],
         disputed: [{value: 9979, sources: [osb2026]}]}
      - {source: agility/barbarian-outpost, name: Barbarian Outpost, base: 44376, per: lap,
         sources: [dink, wikicalc, chronicle], basis: later, level: 35, level_sources: [cache149], xp: 152.5,
         xp_sources: [rl_xp]}
      - {source: agility/canifis-rooftop, name: Canifis rooftop, base: 36842, per: lap,
         sources: [osb2026, dink, wikicalc, chronicle], basis: later, level: 40, level_sources: [cache149], xp: 240,
         xp_sources: [rl_xp]}
      - {source: agility/ape-atoll, name: Ape Atoll, base: 37720, per: lap,
         sources: [osb2026, dink, wikicalc, chronicle], basis: later, level: 48, level_sources: [cache149], xp: 580,
         xp_sources: [rl_xp]}
      - {source: agility/falador-rooftop, name: Falador rooftop, base: 26806, per: lap,
         sources: [osb2026, dink, wikicalc, chronicle], basis: later, level: 50, level_sources: [cache149], xp: 586,
         xp_sources: [rl_xp, rl_xp2018],
         before: [{change: xp_revised, xp: 440, xp_sources: [rl_xp2018]}]}
      - {source: agility/wilderness, name: Wilderness, base: 34666, per: lap,
         sources: [dink, wikicalc, chronicle], basis: later, level: 52, level_sources: [cache149], xp: 571.4,
         xp_sources: [rl_xp, rl_xp2018],
         before: [{change: xp_revised, xp: 571, xp_sources: [rl_xp2018]}]}
      - {source: agility/werewolf, name: Werewolf, base: 32597, per: lap,
         sources: [dink, wikicalc, chronicle], basis: later, level: 60, level_sources: [cache149], xp: 730,
         xp_sources: [rl_xp, rl_xp2018],
         before: [{change: xp_revised, xp: 540, xp_sources: [rl_xp2018]}]}
      - {source: agility/seers-village-rooftop, name: Seers' Village rooftop, base: 35205, per: lap,
         sources: [osb2018, osb2026, dink, wikicalc, chronicle], basis: later, level: 60, level_sources: [cache149],
         xp: 570, xp_sources: [rl_xp]}
      - {source: agility/pollnivneach-rooftop, name: Pollnivneach rooftop, base: 33422, per: lap,
         sources: [osb2026, dink, wikicalc, chronicle], basis: later, level: 70, level_sources: [cache149], xp: 890,
         xp_sources: [rl_xp, pethunter]}
      - {source: agility/dorgesh-kaan, name: Dorgesh-Kaan, base: 10561, per: lap,
         sources: [dink, wikicalc], basis: later, level: 70, level_sources: [wikicalc], xp: 2750, xp_sources: [rl_xp],
         note: Not in the skill guide of build 149.}
      - {source: agility/rellekka-rooftop, name: Rellekka rooftop, base: 31063, per: lap,
         sources: [osb2026, dink, wikicalc, chronicle], basis: later, level: 80, level_sources: [cache149], xp: 780,
         xp_sources: [rl_xp, pethunter]}
      - {source: agility/ardougne-rooftop, name: Ardougne rooftop, base: 34440, per: lap,
         sources: [osb2018, osb2026, dink, wikicalc, chronicle], basis: later, level: 90, level_sources: [cache149],
         xp: 889, xp_sources: [rl_xp, rl_xp2018],
         before: [{change: xp_revised, xp: 793, xp_sources: [rl_xp2018]}]}
      - {source: agility/shayzien-basic, name: Shayzien basic, base: 31804, per: lap, since: 2021-06-16,
         since_known_by: the first build with the course's guard,
         sources: [wikicalc, chronicle, dink], basis: later, level: 1, level_sources: [rl_xp], xp: 153.5,
         xp_sources: [rl_xp]}
      - {source: agility/shayzien-advanced, name: Shayzien advanced, base: 29738, per: lap, since: 2021-06-16,
         since_known_by: the first build with the course's guard,
         sources: [wikicalc, chronicle, dink], basis: later, level: 45, level_sources: [rl_xp], xp: 508,
         xp_sources: [rl_xp]}
      - {source: agility/colossal-wyrm-basic, name: Colossal Wyrm basic, base: 28503, per: lap, since: 2024-09-25,
         since_known_by: the first build with the item Termites,
         sources: [wikicalc, osb2026], basis: later, level: 50, level_sources: [rl_xp, osb2026], xp: 504.1,
         xp_sources: [rl_xp, osb2026],
         note: "Doubtful: the pet's own page gave no figure in September 2026."}
      - {source: agility/colossal-wyrm-advanced, name: Colossal Wyrm advanced, base: 25406, per: lap, since: 2024-09-25,
         since_known_by: the first build with the item Termites,
         sources: [wikicalc, osb2026], basis: later, level: 62, level_sources: [rl_xp, osb2026], xp: 749.6,
         xp_sources: [rl_xp, osb2026],
         note: "Doubtful: the pet's own page gave no figure in September 2026."}
      - {source: agility/prifddinas, name: Prifddinas, base: 25146, per: lap, since: 2019-07-25,
         since_known_by: the first build with the item Crystal acorn,
         sources: [wikicalc, chronicle, dink, osb2026], basis: later, level: 75,
         level_sources: [rl_xp, pethunter, osb2026], xp: 1337, xp_sources: [rl_xp, pethunter, osb2026]}
      - {source: agility/hallowed-sepulchre-floor-1, name: Hallowed Sepulchre floor 1, one_in: 35000, per: run,
         xp_200m: false, since: 2020-06-04, since_known_by: the first build with the item Hallowed mark,
         sources: [dink, osb2026, chronicle, cache237], basis: later, level: 52, level_sources: [cache237], xp: 575,
         xp_sources: [rl_xp],
         note: "One roll for each run, at the highest floor finished."}
      - {source: agility/hallowed-sepulchre-floor-2, name: Hallowed Sepulchre floor 2, one_in: 16000, per: run,
         xp_200m: false, since: 2020-06-04, since_known_by: the first build with the item Hallowed mark,
         sources: [dink, osb2026, chronicle, cache237], basis: later, level: 62, level_sources: [cache237], xp: 1500,
         xp_sources: [rl_xp],
         note: "One roll for each run, at the highest floor finished."}
      - {source: agility/hallowed-sepulchre-floor-3, name: Hallowed Sepulchre floor 3, one_in: 8000, per: run,
         xp_200m: false, since: 2020-06-04, since_known_by: the first build with the item Hallowed mark,
         sources: [dink, osb2026, chronicle, cache237], basis: later, level: 72, level_sources: [cache237], xp: 3100,
         xp_sources: [rl_xp],
         note: "One roll for each run, at the highest floor finished."}
      - {source: agility/hallowed-sepulchre-floor-4, name: Hallowed Sepulchre floor 4, one_in: 4000, per: run,
         xp_200m: false, since: 2020-06-04, since_known_by: the first build with the item Hallowed mark,
         sources: [dink, osb2026, chronicle, cache237], basis: later, level: 82, level_sources: [cache237], xp: 5975,
         xp_sources: [rl_xp],
         note: "One roll for each run, at the highest floor finished."}
      - {source: agility/hallowed-sepulchre-floor-5, name: Hallowed Sepulchre floor 5, one_in: 2000, per: run,
         xp_200m: false, since: 2020-06-04, since_known_by: the first build with the item Hallowed mark,
         sources: [dink, osb2026, chronicle, cache237], basis: later, level: 92, level_sources: [cache237], xp: 11700,
         xp_sources: [rl_xp],
         note: "One roll for each run, at the highest floor finished."}
