# The pets of minigames, clues and the chompy hunt. docs/reference/data-files.md explains the keys.
format: 2
pets:
  - key: penance-queen
    name: Pet penance queen
    item: 12703
    released: 2014-08-14
    out_of_reach: minigames are left out by default
    rates:
      - {source: minigame/barbarian-assault, name: Barbarian Assault, one_in: 1000, trigger: reward,
         per: high-level gamble,
         sources: [osb2018roll, petinfo2020, dink, pethunter, wiki2025, chronicle, symbols], basis: later,
         note: Low and medium gambles never roll.}

  - key: chompy-chick
    name: Chompy chick
    item: 13071
    released: 2015-03-05
    out_of_reach: it depends on an achievement diary, so it is left out by default
    rates:
      - {source: monster/chompy-bird, name: Chompy bird, one_in: 500, trigger: kill, npcs: [1475],
         sources: [wiki2019, osb2018roll, petinfo2020, pethunter, wiki2025, dink, chronicle, symbols], basis: later,
         note: Only with the elite Western Provinces Diary done. The game reports no other chompy kill.}
      - {source: monster/chompy-pluck, name: Plucking a chompy, one_in: 500, trigger: reward, per: pluck,
         since: 2026-09-02, since_known_by: "the first source that has it; it may always have held",
         sources: [chronicle, symbols], basis: later,
         note: "A second roll for the same bird. One source has it, and the others count one roll a bird."}

  - key: bloodhound
    name: Bloodhound
    item: 19730
    released: 2016-07-06
    out_of_reach: clue scrolls are left out by default
    rates:
      - {source: clue/master, name: Master clue, one_in: 1000, trigger: reward, per: clue,
         sources: [osb2018roll, petinfo2020, dink, pethunter, wiki2025, chronicle], basis: later}

  - key: phoenix
    name: Phoenix
    item: 20693
    released: 2016-09-08
    out_of_reach: minigames are left out by default
    rates:
      - {source: minigame/wintertodt, name: Wintertodt, one_in: 5000, trigger: reward, per: reward roll, xp_200m: true,
         formula: {kind: reward_rolls, least_points: 500, first_rolls: 2, points_for_a_roll: 500,
                   sources: [spooned, osb2026, wikichanges], basis: later},
         sources: [osb2018roll, petinfo2020, dink, pethunter, wiki2025, osb2026, wikichanges], basis: later,
         note: "A supply crate holds two or more reward rolls, and a search of the reward cart is one.",
         before: [{change: phoenix_200m, xp_200m: false}]}

  - key: youngllef
    name: Youngllef
    item: 23757
    released: 2019-07-25
    rates:
      - {source: minigame/gauntlet, name: Gauntlet, one_in: 2000, trigger: reward, per: chest, npcs: [9021, 9022, 9023],
         sources: [pethunter, wiki2025, dink, symbols], basis: later}
      - {source: minigame/corrupted-gauntlet, name: Corrupted Gauntlet, one_in: 800, trigger: reward, per: chest,
         npcs: [9035, 9036, 9037],
         sources: [pethunter, wiki2025, dink, symbols], basis: later}

  - key: lil-creator
    name: Lil' creator
    item: 25348
    released: 2021-01-06
    rates:
      - {source: minigame/spoils-of-war, name: Spoils of war, one_in: 400, trigger: reward, per: crate,
         sources: [pethunter, wiki2025, dink, chronicle, spooned], basis: later,
         note: "One roll for each crate of Soul Wars, though it holds three rewards."}

  - key: tiny-tempor
    name: Tiny tempor
    item: 25602
    released: 2021-03-24
    rates:
      - {source: minigame/tempoross, name: Tempoross, one_in: 8000, trigger: reward, per: reward permit, npcs: [10572],
         formula: {kind: reward_rolls, least_points: 2000, first_rolls: 1, points_for_a_roll: 700,
                   sources: [chronicle], basis: ours,
                   note: That points left over give a chance of one more permit is ours.},
         sources: [pethunter, wiki2025, dink, chronicle, symbols], basis: later,
         note: "It rolls at the reward pool, and not on the kill. No source shows that the 200M rule applies."}

  - key: abyssal-protector
    name: Abyssal protector
    item: 26901
    released: 2022-03-23
    rates:
      - {source: minigame/rewards-guardian, name: Rewards Guardian, one_in: 4000, trigger: reward, per: search,
         sources: [pethunter, wiki2025, dink, chronicle], basis: later,
         note: "The rewards of Guardians of the Rift. It rolls for each search, and not for each game."}
