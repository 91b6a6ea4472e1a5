# The pets of bosses. docs/reference/data-files.md explains the keys.
format: 2
pets:
  - key: chaos-elemental
    name: Pet chaos elemental
    item: 11995
    released: 2014-04-03
    rates:
      - {source: boss/chaos-elemental, name: Chaos Elemental, one_in: 300, trigger: kill, npcs: [2054],
         sources: [wiki2019, dink, pethunter, wiki2025, symbols], basis: later,
         disputed: [{value: 33, sources: [petinfo2020], note: later corrected there}]}
      - {source: boss/chaos-fanatic, name: Chaos Fanatic, one_in: 1000, trigger: kill, npcs: [6619],
         sources: [wiki2019, petinfo2020, dink, pethunter, wiki2025, symbols], basis: later}

  - key: dagannoth-supreme
    name: Pet dagannoth supreme
    item: 12643
    released: 2014-07-17
    rates:
      - {source: boss/dagannoth-supreme, name: Dagannoth Supreme, one_in: 5000, trigger: kill, npcs: [2265],
         sources: [wiki2019, osb2018roll, dink, pethunter, wiki2025, symbols, post_2014_09_22], basis: second_hand}

  - key: dagannoth-prime
    name: Pet dagannoth prime
    item: 12644
    released: 2014-07-17
    rates:
      - {source: boss/dagannoth-prime, name: Dagannoth Prime, one_in: 5000, trigger: kill, npcs: [2266],
         sources: [wiki2019, osb2018roll, dink, pethunter, wiki2025, symbols, post_2014_09_22], basis: second_hand}

  - key: dagannoth-rex
    name: Pet dagannoth rex
    item: 12645
    released: 2014-07-17
    rates:
      - {source: boss/dagannoth-rex, name: Dagannoth Rex, one_in: 5000, trigger: kill, npcs: [2267],
         sources: [wiki2019, osb2018roll, dink, pethunter, wiki2025, symbols, post_2014_09_22], basis: second_hand}

  - key: kreearra
    name: Pet kree'arra
    item: 12649
    released: 2014-07-17
    rates:
      - {source: boss/kreearra, name: Kree'arra, one_in: 5000, trigger: kill, npcs: [3162],
         sources: [wiki2019, osb2018roll, luck, pethunter, wiki2025, spooned_audit, symbols, post_2014_09_01],
         basis: second_hand}

  - key: general-graardor
    name: Pet general graardor
    item: 12650
    released: 2014-07-17
    rates:
      - {source: boss/general-graardor, name: General Graardor, one_in: 5000, trigger: kill, npcs: [2215],
         sources: [wiki2019, osb2018roll, dink, pethunter, wiki2025, symbols, post_2014_09_01], basis: second_hand}

  - key: zilyana
    name: Pet zilyana
    item: 12651
    released: 2014-07-17
    rates:
      - {source: boss/commander-zilyana, name: Commander Zilyana, one_in: 5000, trigger: kill, npcs: [2205],
         sources: [wiki2019, osb2018roll, dink, pethunter, wiki2025, symbols, post_2014_09_01], basis: second_hand}

  - key: kril-tsutsaroth
    name: Pet k'ril tsutsaroth
    item: 12652
    released: 2014-07-17
    rates:
      - {source: boss/kril-tsutsaroth, name: K'ril Tsutsaroth, one_in: 5000, trigger: kill, npcs: [3129],
         sources: [wiki2019, osb2018roll, dink, pethunter, wiki2025, symbols, post_2014_09_01], basis: second_hand}

  - key: baby-mole
    name: Baby mole
    item: 12646
    released: 2014-07-17
    rates:
      - {source: boss/giant-mole, name: Giant Mole, one_in: 3000, trigger: kill, npcs: [5779],
         sources: [wiki2019, osb2018roll, dink, pethunter, wiki2025, symbols, post_2015_08_14], basis: second_hand}

  - key: prince-black-dragon
    name: Prince black dragon
    item: 12653
    released: 2014-07-17
    rates:
      - {source: boss/king-black-dragon, name: King Black Dragon, one_in: 3000, trigger: kill, npcs: [239],
         sources: [wiki2019, osb2018roll, dink, pethunter, wiki2025, symbols], basis: later}

  - key: kalphite-princess
    name: Kalphite princess
    item: 12647
    released: 2014-07-17
    rates:
      - {source: boss/kalphite-queen, name: Kalphite Queen, one_in: 3000, trigger: kill, npcs: [965],
         sources: [wiki2019, osb2018roll, dink, pethunter, wiki2025, openrune_drops, symbols, post_2014_09_08],
         basis: second_hand,
         note: "Only her last phase rolls, which is inferred; the first is NPC 963. The wiki cites the maker's post of 2014-09-08 for it, but does not quote the figure from it."}

  - key: smoke-devil
    name: Pet smoke devil
    item: 12648
    released: 2014-07-17
    rates:
      - {source: boss/thermonuclear-smoke-devil, name: Thermonuclear smoke devil, one_in: 3000, trigger: kill,
         npcs: [499],
         sources: [wiki2019, osb2018roll, dink, pethunter, wiki2025, symbols, post_2014_09_15], basis: second_hand,
         note: "The wiki cites the maker's post of 2014-09-15 for it, but does not quote the figure from it."}

  - key: kraken
    name: Pet kraken
    item: 12655
    released: 2014-07-17
    out_of_reach: this boss is left out by default
    rates:
      - {source: boss/kraken, name: Kraken, one_in: 3000, trigger: kill, npcs: [494],
         sources: [wiki2019, osb2018roll, dink, pethunter, wiki2025, symbols, post_2014_09_15], basis: second_hand,
         note: "The wiki cites the maker's post of 2014-09-15 for it, but does not quote the figure from it."}

  - key: dark-core
    name: Pet dark core
    item: 12816
    released: 2014-10-16
    rates:
      - {source: boss/corporeal-beast, name: Corporeal Beast, one_in: 5000, trigger: kill, npcs: [319],
         sources: [wiki2019, osb2018roll, dink, pethunter, wiki2025, symbols], basis: later}

  - key: snakeling
    name: Pet snakeling
    item: 12921
    released: 2015-01-08
    out_of_reach: this boss is left out by default
    rates:
      - {source: boss/zulrah, name: Zulrah, one_in: 4000, trigger: kill, npcs: [2042, 2043, 2044],
         sources: [wiki2019, petinfo2020, dink, pethunter, wiki2025, symbols, post_2015_01_30], basis: second_hand,
         disputed: [{value: 5000, sources: [osb2018roll]}],
         note: "The wiki cites the maker's post of 2015-01-30 for it, but does not quote the figure from it."}

  - key: venenatis-spiderling
    name: Venenatis spiderling
    item: 13177
    released: 2015-03-19
    rates:
      - {source: boss/spindel, name: Spindel, one_in: 2800, trigger: kill, npcs: [11998], since: 2023-01-25,
         since_known_by: the release of the source,
         sources: [pethunter, wiki2025, dink, symbols], basis: later}
      - {source: boss/venenatis, name: Venenatis, one_in: 1500, trigger: kill, npcs: [6610], rolled_by: each_player,
         sources: [wiki2019, osb2018roll, petinfo2020, pethunter, wiki2025, dink, spooned_audit, openrune_drops, symbols],
         basis: later,
         note: One source (luck) also scales it by the share of damage.,
         before: [
           {change: wildy_1500, one_in: 2000, sources: [wiki2019, osb2018roll, petinfo2020, wiki2024jan], basis: later},
           {change: wildy_singles, rolled_by: top_damager}]}

  - key: callisto-cub
    name: Callisto cub
    item: 13178
    released: 2015-03-19
    rates:
      - {source: boss/artio, name: Artio, one_in: 2800, trigger: kill, npcs: [11992], since: 2023-01-25,
         since_known_by: the release of the source,
         sources: [pethunter, wiki2025, dink, symbols], basis: later}
      - {source: boss/callisto, name: Callisto, one_in: 1500, trigger: kill, npcs: [6609], rolled_by: each_player,
         sources: [wiki2019, osb2018roll, petinfo2020, pethunter, wiki2025, dink, spooned_audit, openrune_drops, symbols],
         basis: later,
         note: One source (luck) also scales it by the share of damage.,
         before: [
           {change: wildy_1500, one_in: 2000, sources: [wiki2019, osb2018roll, petinfo2020, wiki2024jan], basis: later},
           {change: wildy_singles, rolled_by: top_damager}]}

  - key: vetion-jr
    name: Vet'ion jr.
    item: 13179
    released: 2015-03-19
    rates:
      - {source: boss/calvarion, name: Calvar'ion, one_in: 2800, trigger: kill, npcs: [11994], since: 2023-01-25,
         since_known_by: the release of the source,
         sources: [pethunter, wiki2025, dink, openrune_drops, symbols], basis: later,
         note: "Only his last phase rolls; the first is NPC 11993."}
      - {source: boss/vetion, name: Vet'ion, one_in: 1500, trigger: kill, npcs: [6612], rolled_by: each_player,
         sources: [wiki2019, osb2018roll, petinfo2020, pethunter, wiki2025, dink, spooned_audit, openrune_drops, symbols],
         basis: later,
         note: "Only his last phase rolls, which is inferred; the first is NPC 6611. One source (luck) also scales it by the share of damage.",
         before: [
           {change: wildy_1500, one_in: 2000, sources: [wiki2019, osb2018roll, petinfo2020, wiki2024jan], basis: later},
           {change: wildy_singles, rolled_by: top_damager}]}

  - key: scorpias-offspring
    name: Scorpia's offspring
    item: 13181
    released: 2015-03-19
    rates:
      - {source: boss/scorpia, name: Scorpia, one_in: 127/256000, trigger: kill, npcs: [6615],
         sources: [wiki2020, petinfo2020, pethunter, wiki2025, dink, symbols], basis: later,
         note: "A bug loses 1 roll in 128 of a 1 in 2,000.",
         before: [
           {change: scorpia_lost_roll, one_in: 2000, sources: [wiki2019], basis: later,
            disputed: [{value: 2015.75, sources: [wiki2020, petinfo2020, dink], note: a bug loses 1 roll in 128}]}]}

  - key: tzrek-jad
    name: Tzrek-jad
    item: 13225
    released: 2015-08-06
    out_of_reach: minigames are left out by default
    rates:
      - {source: boss/tztok-jad, name: TzTok-Jad, one_in: 200, trigger: kill, npcs: [3127],
         sources: [wiki2019, osb2018roll, dink, pethunter, wiki2025, luck, symbols, post_2015_08_14], basis: second_hand,
         note: "The wiki cites the maker's post of 2015-08-14 for it, but does not quote the figure from it."}
      - {source: boss/tztok-jad-on-task, name: TzTok-Jad on task, one_in: 100, trigger: kill, npcs: [3127],
         on_task_of: boss/tztok-jad,
         sources: [wiki2019, petinfo2020, luck, pethunter, wiki2025, symbols], basis: later}
      - {source: exchange/fire-cape, name: Fire cape exchange, one_in: 200, trigger: reward, per: cape,
         sources: [wiki2019, pethunter, luck, wiki2020, symbols], basis: later,
         note: A task does not improve this roll.}

  - key: hellpuppy
    name: Hellpuppy
    item: 13247
    released: 2015-08-27
    rates:
      - {source: boss/cerberus, name: Cerberus, one_in: 3000, trigger: kill, npcs: [5862, 5863, 5866],
         sources: [wiki2019, osb2018roll, dink, pethunter, wiki2025, symbols, post_2015_09_17], basis: second_hand,
         note: "The wiki cites the maker's post of 2015-09-17 for it, but does not quote the figure from it."}

  - key: abyssal-orphan
    name: Abyssal orphan
    item: 13262
    released: 2015-10-01
    out_of_reach: its pet takes two steps, the second at the Font of Consumption, so it is left out by default
    rates:
      - {source: boss/abyssal-sire, name: Abyssal Sire, one_in: 2560, trigger: kill,
         npcs: [5886, 5887, 5888, 5889, 5890, 5891, 5908],
         sources: [wiki2019, osb2018roll, petinfo2020, dink, pethunter, symbols, post_2015_11_13], basis: later,
         note: "The overall rate of two steps, rolled here as one: an Unsired at 1/100, then 5/128 at the Font of Consumption. The wiki cites the maker's post of 2015-11-13 for the first step, but does not quote the figure from it."}
      - {source: exchange/font-of-consumption, name: Font of Consumption, one_in: 5/128, trigger: reward, per: Unsired,
         step_of: boss/abyssal-sire,
         sources: [pethunter, wiki2025, petinfo2026], basis: later,
         note: "The second step of boss/abyssal-sire. A game reports either the kills or the offerings, and not both."}

  - key: skotos
    name: Skotos
    item: 21273
    released: 2017-05-04
    out_of_reach: this boss is left out by default
    rates:
      - {source: boss/skotizo, name: Skotizo, one_in: 65, trigger: kill, npcs: [7286],
         sources: [wiki2019, osb2018roll, dink, pethunter, wiki2025, symbols], basis: later}

  - key: jal-nib-rek
    name: Jal-nib-rek
    item: 21291
    released: 2017-06-01
    out_of_reach: minigames are left out by default
    rates:
      - {source: boss/tzkal-zuk, name: TzKal-Zuk, one_in: 100, trigger: kill, npcs: [7706],
         sources: [wiki2019, petinfo2020, dink, pethunter, wiki2025, luck, symbols], basis: later,
         disputed: [{value: 200, sources: [osb2018roll]}]}
      - {source: boss/tzkal-zuk-on-task, name: TzKal-Zuk on task, one_in: 75, trigger: kill, npcs: [7706],
         on_task_of: boss/tzkal-zuk,
         sources: [wiki2019, petinfo2020, luck, pethunter, wiki2025, symbols], basis: later,
         note: Not shown to have existed in July 2017.}
      - {source: exchange/infernal-cape, name: Infernal cape exchange, one_in: 100, trigger: reward, per: cape,
         sources: [wiki2019, pethunter, luck, spooned_late, symbols], basis: later,
         note: A task does not improve this roll.}

  - key: noon
    name: Noon
    item: 21748
    released: 2017-10-26
    rates:
      - {source: boss/grotesque-guardians, name: Grotesque Guardians, one_in: 3000, trigger: kill, npcs: [7888, 7889],
         sources: [pethunter, wiki2025, dink, openrune_drops, symbols], basis: later,
         note: "One roll for the pair, when Dusk dies. Report one of its ids for each kill."}

  - key: vorki
    name: Vorki
    item: 21992
    released: 2018-01-04
    rates:
      - {source: boss/vorkath, name: Vorkath, one_in: 3000, trigger: kill, npcs: [8061],
         sources: [pethunter, wiki2025, dink, symbols], basis: later,
         note: "NPC 8060 is the fight of the quest, and no source has it rolling."}

  - key: ikkle-hydra
    name: Ikkle hydra
    item: 22746
    released: 2019-01-10
    rates:
      - {source: boss/alchemical-hydra, name: Alchemical Hydra, one_in: 3000, trigger: kill, npcs: [8621, 8622],
         sources: [pethunter, wiki2025, dink, symbols, rl_loot], basis: later,
         note: Only its last phase rolls. Report one of its ids for each kill.}

  - key: sraracha
    name: Sraracha
    item: 23495
    released: 2019-07-04
    rates:
      - {source: boss/sarachnis, name: Sarachnis, one_in: 3000, trigger: kill, npcs: [8713],
         sources: [pethunter, wiki2025, dink, symbols], basis: later}

  - key: smolcano
    name: Smolcano
    item: 23760
    released: 2019-07-25
    rates:
      - {source: boss/zalcano, name: Zalcano, one_in: 2250, trigger: kill, npcs: [9049, 9050], rolled_by: each_player,
         damage_above: 31,
         sources: [pethunter, wiki2025, dink, wiki2020, chronicle, symbols], basis: later,
         before: [
           {change: zalcano_threshold, damage_above: 49},
           {change: smolcano_flat, one_in: 2775, sources: [wikichanges, wiki2019zalcano], basis: later,
            formula: {kind: linear, input: share, best: 1500, basis: ours,
                      note: "The two ends have a source. The straight line between them, by share of damage, is ours."}},
           {change: smolcano_scaled, basis: unsourced, formula: none}]}

  - key: little-nightmare
    name: Little nightmare
    item: 24491
    released: 2020-02-06
    rates:
      - {source: boss/nightmare, name: The Nightmare, one_in: 800, trigger: kill, npcs: [9433], rolled_by: each_player,
         formula: {kind: party_size, largest: 5, sources: [pethunter, spooned_late, luck], basis: later},
         sources: [pethunter, spooned_late, luck, symbols, rl_loot], basis: later,
         note: The party is counted at the start of the fight. The id is that of her dying form.,
         before: [
           {change: nightmare_party, one_in: 4000, sources: [wikichanges, wiki2020], basis: later,
            formula: {kind: mvp, one_in: 3800, sources: [wikichanges, wiki2020], basis: later}}]}
      - {source: boss/phosanis-nightmare, name: Phosani's Nightmare, one_in: 1400, trigger: kill, npcs: [9424],
         since: 2021-06-30, since_known_by: the release of the source,
         sources: [pethunter, wiki2025, luck, osb2026, symbols, rl_loot], basis: later,
         disputed: [{value: 4000, sources: [petinfo2026]}],
         note: The id is that of her dying form.}

  - key: nexling
    name: Nexling
    item: 26348
    released: 2022-01-05
    rates:
      - {source: boss/nex, name: Nex, one_in: 500, trigger: kill, npcs: [11278, 11280, 11281, 11282], rolled_by: share,
         formula: {kind: damage_share, mvp_bonus: 1.1, sources: [osb2026, luck], basis: later,
                   note: Both sources assume that the MVP's bonus multiplies.},
         sources: [pethunter, wiki2025, dink, osb2026, luck, symbols, rl_loot], basis: later,
         note: The least damage that earns a roll was not found. Report one of its ids for each kill.}

  - key: muphin
    name: Muphin
    item: 27590
    released: 2023-01-11
    rates:
      - {source: boss/phantom-muspah, name: Phantom Muspah, one_in: 2500, trigger: kill, npcs: [12080],
         sources: [pethunter, wiki2025, dink, symbols, rl_loot], basis: later,
         note: Only its last phase rolls.}

  - key: wisp
    name: Wisp
    item: 28246
    released: 2023-07-26
    rates:
      - {source: boss/whisperer, name: The Whisperer, one_in: 2000, trigger: kill, npcs: [12204, 12205],
         sources: [pethunter, wiki2025, dink, spooned_late, symbols], basis: later,
         note: The awakened fight has the same rate.}

  - key: butch
    name: Butch
    item: 28248
    released: 2023-07-26
    rates:
      - {source: boss/vardorvis, name: Vardorvis, one_in: 3000, trigger: kill, npcs: [12223],
         sources: [pethunter, wiki2025, dink, spooned_late, symbols], basis: later,
         note: The awakened fight has the same rate.}

  - key: baron
    name: Baron
    item: 28250
    released: 2023-07-26
    rates:
      - {source: boss/duke-sucellus, name: Duke Sucellus, one_in: 2500, trigger: kill, npcs: [12191, 12192],
         sources: [pethunter, wiki2025, dink, spooned_late, symbols, rl_loot], basis: later,
         note: The awakened fight has the same rate. Report one of its ids for each kill.}

  - key: lilviathan
    name: Lil'viathan
    item: 28252
    released: 2023-07-26
    rates:
      - {source: boss/leviathan, name: The Leviathan, one_in: 2500, trigger: kill, npcs: [12214],
         sources: [pethunter, wiki2025, dink, spooned_late, symbols], basis: later,
         note: The awakened fight has the same rate.}

  - key: scurry
    name: Scurry
    item: 28801
    released: 2024-01-24
    rates:
      - {source: boss/scurrius, name: Scurrius, one_in: 3000, trigger: kill, npcs: [7221, 7222],
         sources: [pethunter, wiki2025, dink, luck, symbols], basis: later}

  - key: smol-heredit
    name: Smol heredit
    item: 28960
    released: 2024-03-20
    rates:
      - {source: boss/sol-heredit, name: Sol Heredit, one_in: 200, trigger: kill, npcs: [12821],
         sources: [pethunter, wiki2025, dink, symbols], basis: later}
      - {source: exchange/dizanas-quiver, name: Dizana's quiver exchange, one_in: 200, trigger: reward, per: quiver,
         since: 2024-03-20, since_known_by: "the pet's release; this source may be later",
         sources: [pethunter, petinfo2026, luck, spooned_late, symbols], basis: later}

  - key: nid
    name: Nid
    item: 29836
    released: 2024-08-28
    rates:
      - {source: boss/araxxor, name: Araxxor, one_in: 3000, trigger: kill, npcs: [13668, 13669], choice: harvest,
         sources: [pethunter, wiki2025, dink, symbols], basis: later,
         note: Report one of its ids for each kill.}
      - {source: boss/araxxor-destroy, name: Araxxor destroyed, one_in: 1500, trigger: kill, npcs: [13668, 13669],
         choice: destroy, instead_of: boss/araxxor,
         sources: [pethunter, wiki2025, petinfo2026, luck, symbols], basis: later,
         note: The player gives up the loot.}

  - key: huberte
    name: Huberte
    item: 30152
    released: 2024-09-25
    rates:
      - {source: boss/hueycoatl, name: The Hueycoatl, one_in: 400, trigger: kill, npcs: [14013, 14012], rolled_by: share,
         formula: {kind: damage_share, sources: [pethunter, petinfo2026, luck], basis: later,
                   note: "Only luck adds 10% for the MVP, as a guess."},
         sources: [pethunter, wiki2025, dink, luck, petinfo2026, symbols, rl_loot], basis: later,
         disputed: [{value: 1200, sources: [osb2026], note: a fixed stand-in for a share}],
         note: Report one of its ids for each kill.}

  - key: moxi
    name: Moxi
    item: 30154
    released: 2024-09-25
    rates:
      - {source: boss/amoxliatl, name: Amoxliatl, one_in: 3000, trigger: kill, npcs: [13685],
         sources: [pethunter, wiki2025, dink, symbols], basis: later}

  - key: bran
    name: Bran
    item: 30622
    released: 2025-02-05
    rates:
      - {source: boss/royal-titans, name: Royal Titans, one_in: 3000, trigger: kill, npcs: [12596, 14147], choice: loot,
         rolled_by: each_player,
         sources: [pethunter, wiki2025, dink, luck, symbols], basis: later,
         note: "One roll for each fight, whatever the contribution. Report one of its ids for each kill."}
      - {source: boss/royal-titans-sacrifice, name: Royal Titans sacrificed, one_in: 1500, trigger: kill,
         npcs: [12596, 14147], choice: sacrifice, instead_of: boss/royal-titans, rolled_by: each_player,
         sources: [pethunter, wiki2025, osb2026, luck, symbols], basis: later,
         note: The player gives up the loot.}

  - key: yami
    name: Yami
    item: 30888
    released: 2025-05-15
    rates:
      - {source: boss/yama, name: Yama, one_in: 2500, trigger: kill, npcs: [14176], choice: none, rolled_by: each_player,
         share_above: 0.15,
         sources: [pethunter, chronicle, dink, spooned_audit, symbols], basis: later}
      - {source: boss/yama-contract, name: Yama under contract, one_in: 100, trigger: kill, npcs: [14176],
         choice: contract, instead_of: boss/yama, rolled_by: each_player, since: 2025-05-15,
         since_known_by: "the pet's release; this source may be later",
         sources: [pethunter, chronicle, petinfo2026, spooned_late, symbols], basis: later,
         note: "Under a contract of familiar acquisition. A partner rolls too, unless an ironman, whom the game leaves out."}

  - key: dom
    name: Dom
    item: 31130
    released: 2025-07-23
    rates:
      - {source: boss/doom-delve-6, name: Doom of Mokhaiotl delve 6, one_in: 1000, trigger: reward, per: delve,
         npcs: [14707, 14708, 14709],
         sources: [pethunter, dink, spooned_late, symbols], basis: later,
         note: Each delve rolls when it is finished. Delves 1 to 5 never roll.}
      - {source: boss/doom-delve-7, name: Doom of Mokhaiotl delve 7, one_in: 750, trigger: reward, per: delve,
         npcs: [14707, 14708, 14709],
         sources: [pethunter, dink, spooned_late, symbols], basis: later}
      - {source: boss/doom-delve-8, name: Doom of Mokhaiotl delve 8, one_in: 500, trigger: reward, per: delve,
         npcs: [14707, 14708, 14709],
         sources: [pethunter, dink, spooned_late, symbols], basis: later}
      - {source: boss/doom-delve-9, name: Doom of Mokhaiotl delve 9 or deeper, one_in: 250, trigger: reward, per: delve,
         npcs: [14707, 14708, 14709],
         sources: [pethunter, dink, spooned_late, symbols], basis: later}

  - key: gull
    name: Gull
    item: 31285
    released: 2025-11-19
    rates:
      - {source: boss/shellbane-gryphon, name: Shellbane gryphon, one_in: 3000, trigger: kill, npcs: [14860],
         sources: [pethunter, chronicle, petinfo2026, symbols], basis: later}

  - key: beef
    name: Beef
    item: 33124
    released: 2026-02-25
    rates:
      - {source: boss/brutus, name: Brutus, one_in: 1000, trigger: kill, npcs: [15626, 15627],
         sources: [pethunter, chronicle, dink, openrune_drops, symbols], basis: later,
         note: Members only. NPC 15627 is included by its internal name.}
      - {source: boss/demonic-brutus, name: Demonic Brutus, one_in: 400, trigger: kill, npcs: [15628], since: 2026-02-25,
         since_known_by: "the pet's release; this source may be later",
         sources: [dink, symbols], basis: later,
         disputed: [{value: 500, sources: [petinfo2026], note: about}],
         note: "Doubtful: two lists of September 2026 have no such source."}

  - key: maggot-marquess
    name: Maggot marquess
    item: 33642
    released: 2026-06-30
    rates:
      - {source: boss/maggot-king, name: Maggot King, one_in: 3500, trigger: kill, npcs: [15742, 15741], choice: stomach,
         sources: [pethunter, spooned_late, droprate_pr, openrune_drops, symbols], basis: later,
         disputed: [{value: 3600, sources: [dink], note: from the day after its release}],
         note: Report one of its ids for each kill.}
      - {source: boss/maggot-king-eggs, name: Maggot King eggs, one_in: 6656/10000000, trigger: kill,
         npcs: [15742, 15741], choice: eggs, instead_of: boss/maggot-king,
         sources: [spooned_late, maggot_eggs, symbols], basis: later,
         note: "The overall rate of two steps, rolled here as one: at most one egg, then its opening. The player gives up the loot."}
      - {source: egg/base-maggot-egg, name: Base maggot egg, one_in: 3000, trigger: reward, per: egg,
         step_of: boss/maggot-king-eggs,
         sources: [spooned_late, maggot_eggs], basis: later,
         note: "300 in 1,500 takings give this egg. A game reports either the takings or the openings, and not both."}
      - {source: egg/sickly-maggot-egg, name: Sickly maggot egg, one_in: 2500, trigger: reward, per: egg,
         step_of: boss/maggot-king-eggs,
         sources: [spooned_late, maggot_eggs], basis: later,
         note: "150 in 1,500 takings give this egg. A game reports either the takings or the openings, and not both."}
      - {source: egg/warm-maggot-egg, name: Warm maggot egg, one_in: 1250, trigger: reward, per: egg,
         step_of: boss/maggot-king-eggs,
         sources: [spooned_late, maggot_eggs], basis: later,
         note: "33 in 1,500 takings give this egg. A game reports either the takings or the openings, and not both."}
      - {source: egg/pulsating-maggot-egg, name: Pulsating maggot egg, one_in: 500, trigger: reward, per: egg,
         step_of: boss/maggot-king-eggs,
         sources: [spooned_late, maggot_eggs], basis: later,
         note: "6 in 1,500 takings give this egg. A game reports either the takings or the openings, and not both."}
      - {source: egg/wriggling-maggot-egg, name: Wriggling maggot egg, one_in: 10, trigger: reward, per: egg,
         step_of: boss/maggot-king-eggs,
         sources: [spooned_late, maggot_eggs], basis: later,
         note: "3 in 1,500 takings give this egg. A game reports either the takings or the openings, and not both."}
      - {source: egg/writhing-maggot-egg, name: Writhing maggot egg, one_in: 2, trigger: reward, per: egg,
         step_of: boss/maggot-king-eggs,
         sources: [spooned_late, maggot_eggs], basis: later,
         note: "1 in 1,500 takings give this egg. A game reports either the takings or the openings, and not both."}

  - key: aggy
    name: Aggy
    item: 34042
    released: 2026-07-29
    rates:
      - {source: boss/mad-angel, name: Mad Angel, one_in: 2000, trigger: kill, npcs: [16305, 16308],
         sources: [pethunter, chronicle, spooned_audit, droprate_pr2, openrune_drops, symbols, rl_loot], basis: later,
         note: "One server also rolls on the fight of the quest, NPC 16309. Report one of its ids for each kill."}
