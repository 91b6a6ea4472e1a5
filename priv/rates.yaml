# Every way to get a pet, with its chance and its sources. docs/rates.md explains the keys.
format: 1

# A skilling pet rolls at 1 in (base - level x level_step), on the base level: boosts do not count.
level_step: {value: 25, sources: [wikia_golem, osb2018, wiki_calc], basis: later}
xp_200m_divisor:
  value: 15
  sources: [copy_pet, osb2022]
  basis: later
  note: Not shown to hold in 2017, so it applies only where a world sets xp_200m_rule.

pets:
  - key: chaos-elemental
    name: Pet chaos elemental
    item: 11995
    rates:
      - {source: boss/chaos-elemental, name: Chaos Elemental, one_in: 300, trigger: kill, npcs: [2054],
         sources: [wiki2019, dink], basis: later,
         disputed: [{value: 33, sources: [petinfo2020], note: later corrected there}]}
      - {source: boss/chaos-fanatic, name: Chaos Fanatic, one_in: 1000, trigger: kill, npcs: [6619],
         sources: [wiki2019, petinfo2020, dink], basis: later}

  - key: dagannoth-supreme
    name: Pet dagannoth supreme
    item: 12643
    rates:
      - {source: boss/dagannoth-supreme, name: Dagannoth Supreme, one_in: 5000, trigger: kill, npcs: [2265],
         sources: [wiki2019, osb2018roll, dink], basis: later}

  - key: dagannoth-prime
    name: Pet dagannoth prime
    item: 12644
    rates:
      - {source: boss/dagannoth-prime, name: Dagannoth Prime, one_in: 5000, trigger: kill, npcs: [2266],
         sources: [wiki2019, osb2018roll, dink], basis: later}

  - key: dagannoth-rex
    name: Pet dagannoth rex
    item: 12645
    rates:
      - {source: boss/dagannoth-rex, name: Dagannoth Rex, one_in: 5000, trigger: kill, npcs: [2267],
         sources: [wiki2019, osb2018roll, dink], basis: later}

  - key: penance-queen
    name: Pet penance queen
    item: 12703
    out_of_reach: minigames are left out by default
    rates:
      - {source: minigame/barbarian-assault, name: Barbarian Assault, one_in: 1000, trigger: reward, per: high-level gamble,
         sources: [osb2018roll, petinfo2020, dink], basis: later}

  - key: kreearra
    name: Pet kree'arra
    item: 12649
    rates:
      - {source: boss/kreearra, name: Kree'arra, one_in: 5000, trigger: kill, npcs: [3162],
         sources: [wiki2019, osb2018roll, luck], basis: later}

  - key: general-graardor
    name: Pet general graardor
    item: 12650
    rates:
      - {source: boss/general-graardor, name: General Graardor, one_in: 5000, trigger: kill, npcs: [2215],
         sources: [wiki2019, osb2018roll, dink], basis: later}

  - key: zilyana
    name: Pet zilyana
    item: 12651
    rates:
      - {source: boss/commander-zilyana, name: Commander Zilyana, one_in: 5000, trigger: kill, npcs: [2205],
         sources: [wiki2019, osb2018roll, dink], basis: later}

  - key: kril-tsutsaroth
    name: Pet k'ril tsutsaroth
    item: 12652
    rates:
      - {source: boss/kril-tsutsaroth, name: K'ril Tsutsaroth, one_in: 5000, trigger: kill, npcs: [3129],
         sources: [wiki2019, osb2018roll, dink], basis: later}

  - key: baby-mole
    name: Baby mole
    item: 12646
    rates:
      - {source: boss/giant-mole, name: Giant Mole, one_in: 3000, trigger: kill, npcs: [5779],
         sources: [wiki2019, osb2018roll, dink], basis: later}

  - key: prince-black-dragon
    name: Prince black dragon
    item: 12653
    rates:
      - {source: boss/king-black-dragon, name: King Black Dragon, one_in: 3000, trigger: kill, npcs: [239],
         sources: [wiki2019, osb2018roll, dink], basis: later}

  - key: kalphite-princess
    name: Kalphite princess
    item: 12647
    rates:
      - {source: boss/kalphite-queen, name: Kalphite Queen, one_in: 3000, trigger: kill, npcs: [965],
         sources: [wiki2019, osb2018roll, dink], basis: later,
         note: "Only her last phase rolls, which is inferred; the first is NPC 963."}

  - key: smoke-devil
    name: Pet smoke devil
    item: 12648
    rates:
      - {source: boss/thermonuclear-smoke-devil, name: Thermonuclear smoke devil, one_in: 3000, trigger: kill, npcs: [499],
         sources: [wiki2019, osb2018roll, dink], basis: later}

  - key: kraken
    name: Pet kraken
    item: 12655
    out_of_reach: this boss is left out by default
    rates:
      - {source: boss/kraken, name: Kraken, one_in: 3000, trigger: kill, npcs: [494],
         sources: [wiki2019, osb2018roll, dink], basis: later}

  - key: dark-core
    name: Pet dark core
    item: 12816
    rates:
      - {source: boss/corporeal-beast, name: Corporeal Beast, one_in: 5000, trigger: kill, npcs: [319],
         sources: [wiki2019, osb2018roll, dink], basis: later}

  - key: snakeling
    name: Pet snakeling
    item: 12921
    out_of_reach: this boss is left out by default
    rates:
      - {source: boss/zulrah, name: Zulrah, one_in: 4000, trigger: kill, npcs: [2042, 2043, 2044],
         sources: [wiki2019, petinfo2020, dink], basis: later,
         disputed: [{value: 5000, sources: [osb2018roll]}]}

  - key: chompy-chick
    name: Chompy chick
    item: 13071
    out_of_reach: it depends on an achievement diary, so it is left out by default
    rates:
      - {source: monster/chompy-bird, name: Chompy bird, one_in: 500, trigger: kill, npcs: [1475],
         sources: [wiki2019, osb2018roll, petinfo2020], basis: later,
         note: "Only with the elite Western Provinces Diary done. The game reports no other chompy kill."}

  - key: venenatis-spiderling
    name: Venenatis spiderling
    item: 13177
    rates:
      - {source: boss/venenatis, name: Venenatis, one_in: 2000, trigger: kill, npcs: [6610],
         sources: [wiki2019, osb2018roll, petinfo2020], basis: later,
         disputed: [{value: 1500, sources: [dink], note: the rate today}]}

  - key: callisto-cub
    name: Callisto cub
    item: 13178
    rates:
      - {source: boss/callisto, name: Callisto, one_in: 2000, trigger: kill, npcs: [6609],
         sources: [wiki2019, osb2018roll, petinfo2020], basis: later,
         disputed: [{value: 1500, sources: [dink], note: the rate today}]}

  - key: vetion-jr
    name: Vet'ion jr.
    item: 13179
    rates:
      - {source: boss/vetion, name: Vet'ion, one_in: 2000, trigger: kill, npcs: [6612],
         sources: [wiki2019, osb2018roll, petinfo2020], basis: later,
         disputed: [{value: 1500, sources: [dink], note: the rate today}],
         note: "Only his last phase rolls, which is inferred; the first is NPC 6611."}

  - key: scorpias-offspring
    name: Scorpia's offspring
    item: 13181
    rates:
      - {source: boss/scorpia, name: Scorpia, one_in: 2000, trigger: kill, npcs: [6615],
         sources: [wiki2019], basis: later,
         disputed: [{value: 2015.75, sources: [wiki2020, petinfo2020, dink], note: a bug loses 1 roll in 128}]}

  - key: tzrek-jad
    name: Tzrek-jad
    item: 13225
    out_of_reach: minigames are left out by default
    rates:
      - {source: boss/tztok-jad, name: TzTok-Jad, one_in: 200, trigger: kill, npcs: [3127],
         sources: [wiki2019, osb2018roll, dink], basis: later}
      - {source: boss/tztok-jad-on-task, name: TzTok-Jad on task, one_in: 100, trigger: kill, npcs: [3127],
         sources: [wiki2019, petinfo2020, luck], basis: later, on_task_of: boss/tztok-jad}
      - {source: exchange/fire-cape, name: Fire cape exchange, one_in: 200, trigger: reward, per: cape,
         sources: [wiki2019], basis: later}

  - key: hellpuppy
    name: Hellpuppy
    item: 13247
    rates:
      - {source: boss/cerberus, name: Cerberus, one_in: 3000, trigger: kill, npcs: [5862],
         sources: [wiki2019, osb2018roll, dink], basis: later}

  - key: abyssal-orphan
    name: Abyssal orphan
    item: 13262
    out_of_reach: its pet takes two steps, the second at the Font of Consumption, so it is left out by default
    rates:
      - {source: boss/abyssal-sire, name: Abyssal Sire, one_in: 2560, trigger: kill, npcs: [5886, 5887, 5888, 5889, 5890, 5891, 5908],
         sources: [wiki2019, osb2018roll, petinfo2020, dink], basis: later,
         note: "The overall rate of two steps, rolled here as one: an Unsired at 1/100, then 5/128 at the Font of Consumption."}

  - key: heron
    name: Heron
    item: 13320
    rates:
      - {source: fishing/shrimps, name: Shrimps, base: 435165, per: catch,
         sources: [osb2018, osb2026], basis: later, level: 1, level_sources: [cache149]}
      - {source: fishing/anchovies, name: Anchovies, base: 435165, per: catch,
         sources: [osb2018, osb2026], basis: later, level: 15, level_sources: [cache149]}
      - {source: fishing/sardine, name: Sardine, base: 528000, per: catch,
         sources: [osb2026a, osb2026], basis: later, level: 5, level_sources: [cache149]}
      - {source: fishing/herring, name: Herring, base: 528000, per: catch,
         sources: [osb2026a, osb2026], basis: later, level: 10, level_sources: [cache149]}
      - {source: fishing/karambwanji, name: Karambwanji, base: 443697, per: catch,
         sources: [osb2026a, osb2026], basis: later, level: 5, level_sources: [cache149]}
      - {source: fishing/mackerel, name: Mackerel, base: 382609, per: catch,
         sources: [osb2026a, osb2026], basis: later, level: 16, level_sources: [cache149]}
      - {source: fishing/cod, name: Cod, base: 382609, per: catch,
         sources: [osb2026a, osb2026], basis: later, level: 23, level_sources: [cache149]}
      - {source: fishing/bass, name: Bass, base: 382609, per: catch,
         sources: [osb2026a, osb2026], basis: later, level: 46, level_sources: [cache149]}
      - {source: fishing/trout, name: Trout, base: 461808, per: catch,
         sources: [osb2018, osb2026], basis: later, level: 20, level_sources: [cache149]}
      - {source: fishing/salmon, name: Salmon, base: 461808, per: catch,
         sources: [osb2018, osb2026], basis: later, level: 30, level_sources: [cache149]}
      - {source: fishing/pike, name: Pike, base: 305792, per: catch,
         sources: [osb2026a, osb2026], basis: later, level: 25, level_sources: [cache149]}
      - {source: fishing/slimy-eel, name: Slimy eel, per: catch,
         basis: unsourced, level: 28, level_sources: [cache149]}
      - {source: fishing/lava-eel, name: Lava eel, per: catch,
         basis: unsourced, level: 53, level_sources: [cache149]}
      - {source: fishing/tuna, name: Tuna, base: 128885, per: catch,
         sources: [osb2018, osb2026a], basis: later, level: 35, level_sources: [cache149],
         disputed: [{value: 257770, sources: [dink, osb2026], note: exactly double}]}
      - {source: fishing/swordfish, name: Swordfish, base: 128885, per: catch,
         sources: [osb2018, osb2026a], basis: later, level: 50, level_sources: [cache149],
         disputed: [{value: 257770, sources: [dink, osb2026], note: exactly double}]}
      - {source: fishing/rainbow-fish, name: Rainbow fish, base: 137739, per: catch,
         sources: [osb2026], basis: later, level: 38, level_sources: [cache149]}
      - {source: fishing/cave-eel, name: Cave eel, base: 257770, per: catch,
         sources: [osb2026], basis: later, level: 38, level_sources: [cache149],
         note: "Doubtful: the bot had no figure until it took this one, which is also its new figure for tuna."}
      - {source: fishing/lobster, name: Lobster, base: 116129, per: catch,
         sources: [osb2018, osb2026], basis: later, level: 40, level_sources: [cache149]}
      - {source: fishing/leaping-trout, name: Leaping trout, base: 426954, per: catch,
         sources: [osb2018, osb2026], basis: later, level: 48, level_sources: [cache149]}
      - {source: fishing/leaping-salmon, name: Leaping salmon, base: 426954, per: catch,
         sources: [osb2018, osb2026], basis: later, level: 58, level_sources: [cache149]}
      - {source: fishing/leaping-sturgeon, name: Leaping sturgeon, base: 426954, per: catch,
         sources: [osb2018, osb2026], basis: later, level: 70, level_sources: [cache149]}
      - {source: fishing/monkfish, name: Monkfish, base: 138583, per: catch,
         sources: [osb2018, osb2026], basis: later, level: 62, level_sources: [cache149]}
      - {source: fishing/karambwan, name: Karambwan, base: 170874, per: catch,
         sources: [osb2026a, osb2026], basis: later, level: 65, level_sources: [cache149]}
      - {source: fishing/shark, name: Shark, base: 82243, per: catch,
         sources: [osb2018, osb2026], basis: later, level: 76, level_sources: [cache149]}
      - {source: fishing/infernal-eel, name: Infernal eel, base: 160000, per: catch,
         sources: [osb2026a, osb2026], basis: later, level: 80, level_sources: [cache149]}
      - {source: fishing/anglerfish, name: Anglerfish, base: 78649, per: catch,
         sources: [osb2026a, osb2026], basis: later, level: 82, level_sources: [cache149]}
      - {source: fishing/minnow, name: Minnow, one_in: 977778, per: catch,
         sources: [osb2018, osb2026, wiki_calc], basis: later, level: 82, level_sources: [cache149],
         disputed: [{value: 977778, sources: [osb2018, osb2026], note: "as a base, less the level term"}],
         note: "The wiki's calculator has it flat."}
      - {source: fishing/dark-crab, name: Dark crab, base: 149434, per: catch,
         sources: [osb2026a, osb2026], basis: later, level: 85, level_sources: [cache149]}
      - {source: fishing/sacred-eel, name: Sacred eel, base: 99000, per: catch,
         sources: [wikicalc], basis: later, level: 87, level_sources: [cache149]}
      - {source: fishing/fishing-trawler, name: Fishing Trawler, one_in: 5000, per: game,
         sources: [osb2018, osb2026, wiki_calc], basis: later}

  - key: rock-golem
    name: Rock golem
    item: 13321
    rates:
      - {source: mining/clay, name: Clay, base: 741600, per: ore,
         sources: [wikia_golem, osb2018, osb2026, srv_b], basis: later, level: 1, level_sources: [cache149]}
      - {source: mining/copper, name: Copper, base: 741600, per: ore,
         sources: [wikia_golem, osb2018, osb2026, srv_b], basis: later, level: 1, level_sources: [cache149]}
      - {source: mining/tin, name: Tin, base: 741600, per: ore,
         sources: [wikia_golem, osb2018, osb2026, srv_b], basis: later, level: 1, level_sources: [cache149]}
      - {source: mining/iron, name: Iron, base: 741600, per: ore,
         sources: [wikia_golem, osb2018, osb2026, srv_b], basis: later, level: 15, level_sources: [cache149]}
      - {source: mining/silver, name: Silver, base: 741600, per: ore,
         sources: [wikia_golem, osb2018, osb2026, srv_b], basis: later, level: 20, level_sources: [cache149]}
      - {source: mining/sandstone, name: Sandstone, base: 741600, per: ore,
         sources: [wikia_golem, osb2018, osb2026, srv_b], basis: later, level: 35, level_sources: [cache149]}
      - {source: mining/blurite, name: Blurite, base: 741600, per: ore,
         sources: [wikia_golem, srv_b], basis: later, level: 10, level_sources: [cache149]}
      - {source: mining/limestone, name: Limestone, base: 741600, per: ore,
         sources: [wikia_golem], basis: later, level: 10, level_sources: [cache149]}
      - {source: mining/coal, name: Coal, base: 290640, per: ore,
         sources: [wikia_golem], basis: later, level: 30, level_sources: [cache149],
         disputed: [{value: 296640, sources: [osb2026, srv_b], note: the same as gold}]}
      - {source: mining/motherlode-mine, name: Motherlode Mine, base: 247200, per: pay-dirt,
         sources: [osb2018, osb2026], basis: later, level: 30, level_sources: [cache149]}
      - {source: mining/gold, name: Gold, base: 296640, per: ore,
         sources: [wikia_golem, osb2018, osb2026, srv_b], basis: later, level: 40, level_sources: [cache149]}
      - {source: mining/gem-rock, name: Gem rock, base: 211886, per: ore,
         sources: [wikia_golem, osb2026, dink, srv_b], basis: later, level: 40, level_sources: [cache149]}
      - {source: mining/volcanic-sulphur, name: Volcanic sulphur, base: 710000, per: ore,
         sources: [wikia_golem], basis: later, level: 42, level_sources: [cache149]}
      - {source: mining/blast-mine, name: Blast mine, base: 123600, per: action,
         sources: [wikia_golem, osb2018], basis: later, level: 43, level_sources: [cache149],
         note: "No source says at which step it rolls."}
      - {source: mining/granite, name: Granite, base: 741600, per: ore,
         sources: [wikia_golem, osb2026, srv_b], basis: later, level: 45, level_sources: [cache149]}
      - {source: mining/mithril, name: Mithril, base: 148320, per: ore,
         sources: [wikia_golem, osb2018, osb2026, srv_b], basis: later, level: 55, level_sources: [cache149]}
      - {source: mining/lovakite, name: Lovakite, base: 245562, per: ore,
         sources: [wikia_golem, srv_b], basis: later, level: 65, level_sources: [cache149]}
      - {source: mining/adamantite, name: Adamantite, base: 59328, per: ore,
         sources: [wikia_golem, osb2018, osb2026, srv_b], basis: later, level: 70, level_sources: [cache149]}
      - {source: mining/runite, name: Runite, base: 42377, per: ore,
         sources: [wikia_golem, osb2018, osb2026, srv_b], basis: later, level: 85, level_sources: [cache149]}
      - {source: mining/amethyst, name: Amethyst, base: 46350, per: ore,
         sources: [osb2026, srv_b], basis: later, level: 92, level_sources: [cache149]}

  - key: beaver
    name: Beaver
    item: 13322
    rates:
      - {source: woodcutting/tree, name: Tree, base: 317647, per: log,
         sources: [osb2018, osb2026, srv_b], basis: later, level: 1, level_sources: [cache149]}
      - {source: woodcutting/achey-tree, name: Achey tree, base: 317647, per: log,
         sources: [osb2026, srv_b], basis: later, level: 1, level_sources: [cache149]}
      - {source: woodcutting/oak, name: Oak, base: 361146, per: log,
         sources: [osb2018, osb2026, srv_b], basis: later, level: 15, level_sources: [cache149]}
      - {source: woodcutting/willow, name: Willow, base: 289286, per: log,
         sources: [osb2018, osb2026, srv_b], basis: later, level: 30, level_sources: [cache149]}
      - {source: woodcutting/teak, name: Teak, base: 264336, per: log,
         sources: [osb2026, dink, srv_b], basis: later, level: 35, level_sources: [cache149]}
      - {source: woodcutting/juniper, name: Juniper, base: 360000, per: log,
         sources: [wikicalc], basis: later, level: 42, level_sources: [cache149]}
      - {source: woodcutting/maple, name: Maple, base: 221918, per: log,
         sources: [osb2018, osb2026, srv_b], basis: later, level: 45, level_sources: [cache149]}
      - {source: woodcutting/hollow-tree, name: Hollow tree, base: 214367, per: log,
         sources: [osb2026, srv_b], basis: later, level: 45, level_sources: [cache149]}
      - {source: woodcutting/mahogany, name: Mahogany, base: 220623, per: log,
         sources: [osb2026, srv_b], basis: later, level: 50, level_sources: [cache149]}
      - {source: woodcutting/arctic-pine, name: Arctic pine, base: 145758, per: log,
         sources: [osb2026, srv_b], basis: later, level: 54, level_sources: [cache149]}
      - {source: woodcutting/yew, name: Yew, base: 145013, per: log,
         sources: [osb2018, osb2026, srv_b], basis: later, level: 60, level_sources: [cache149]}
      - {source: woodcutting/magic, name: Magic, base: 72321, per: log,
         sources: [osb2018, osb2026, srv_b], basis: later, level: 75, level_sources: [cache149]}
      - {source: woodcutting/redwood, name: Redwood, base: 72321, per: log,
         sources: [osb2018, osb2026, srv_b], basis: later, level: 90, level_sources: [cache149]}

  - key: baby-chinchompa
    name: Baby chinchompa
    item: 13323
    out_of_reach: Hunter is left out by default
    rates:
      - {source: hunter/grey-chinchompa, name: Grey chinchompa, base: 131395, per: catch,
         sources: [osb2018, osb2026], basis: later, level: 53, level_sources: [cache149]}
      - {source: hunter/red-chinchompa, name: Red chinchompa, base: 98373, per: catch,
         sources: [osb2018, osb2026], basis: later, level: 63, level_sources: [cache149]}
      - {source: hunter/black-chinchompa, name: Black chinchompa, base: 82758, per: catch,
         sources: [osb2018, osb2026, dink], basis: later, level: 73, level_sources: [cache149]}

  - key: bloodhound
    name: Bloodhound
    item: 19730
    out_of_reach: clue scrolls are left out by default
    rates:
      - {source: clue/master, name: Master clue, one_in: 1000, trigger: reward, per: clue,
         sources: [osb2018roll, petinfo2020, dink], basis: later}

  - key: giant-squirrel
    name: Giant squirrel
    item: 20659
    out_of_reach: Agility is left out by default
    rates:
      - {source: agility/gnome-stronghold, name: Gnome Stronghold, base: 35609, per: lap,
         sources: [osb2018, osb2026, dink], basis: later, level: 1, level_sources: [cache149]}
      - {source: agility/agility-arena, name: Agility Arena, base: 26404, per: ticket,
         sources: [osb2026, dink], basis: later, level: 1, level_sources: [cache149]}
      - {source: agility/draynor-rooftop, name: Draynor rooftop, base: 33005, per: lap,
         sources: [osb2018, osb2026, dink], basis: later, level: 10, level_sources: [cache149],
         note: "The bot gives level 1."}
      - {source: agility/al-kharid-rooftop, name: Al Kharid rooftop, base: 26648, per: lap,
         sources: [osb2026, dink], basis: later, level: 20, level_sources: [cache149]}
      - {source: agility/agility-pyramid, name: Agility Pyramid, base: 9901, per: lap,
         sources: [osb2018, osb2026, dink], basis: later, level: 30, level_sources: [cache149]}
      - {source: agility/varrock-rooftop, name: Varrock rooftop, base: 24410, per: lap,
         sources: [osb2018, osb2026, dink], basis: later, level: 30, level_sources: [cache149]}
      - {source: agility/penguin, name: Penguin, base: 9779, per: lap,
         sources: [dink], basis: later, level: 30, level_sources: [cache149],
         disputed: [{value: 9979, sources: [osb2026]}]}
      - {source: agility/barbarian-outpost, name: Barbarian Outpost, base: 44376, per: lap,
         sources: [dink], basis: later, level: 35, level_sources: [cache149]}
      - {source: agility/canifis-rooftop, name: Canifis rooftop, base: 36842, per: lap,
         sources: [osb2026, dink], basis: later, level: 40, level_sources: [cache149]}
      - {source: agility/ape-atoll, name: Ape Atoll, base: 37720, per: lap,
         sources: [osb2026, dink], basis: later, level: 48, level_sources: [cache149]}
      - {source: agility/falador-rooftop, name: Falador rooftop, base: 26806, per: lap,
         sources: [osb2026, dink], basis: later, level: 50, level_sources: [cache149]}
      - {source: agility/wilderness, name: Wilderness, base: 34666, per: lap,
         sources: [dink], basis: later, level: 52, level_sources: [cache149]}
      - {source: agility/werewolf, name: Werewolf, base: 32597, per: lap,
         sources: [dink], basis: later, level: 60, level_sources: [cache149]}
      - {source: agility/seers-village-rooftop, name: Seers' Village rooftop, base: 35205, per: lap,
         sources: [osb2018, osb2026, dink], basis: later, level: 60, level_sources: [cache149]}
      - {source: agility/pollnivneach-rooftop, name: Pollnivneach rooftop, base: 33422, per: lap,
         sources: [osb2026, dink], basis: later, level: 70, level_sources: [cache149]}
      - {source: agility/dorgesh-kaan, name: Dorgesh-Kaan, base: 10561, per: lap,
         sources: [dink], basis: later, level: 70, level_sources: [wikicalc],
         note: "Not in the skill guide of build 149."}
      - {source: agility/rellekka-rooftop, name: Rellekka rooftop, base: 31063, per: lap,
         sources: [osb2026, dink], basis: later, level: 80, level_sources: [cache149]}
      - {source: agility/ardougne-rooftop, name: Ardougne rooftop, base: 34440, per: lap,
         sources: [osb2018, osb2026, dink], basis: later, level: 90, level_sources: [cache149]}

  - key: tangleroot
    name: Tangleroot
    item: 20661
    rates:
      - {source: farming/potato, name: Potato, base: 281040, per: crop, moment: last-harvest,
         sources: [wikicalc], basis: later, level: 1, level_sources: [cache149],
         disputed: [{value: 173977, sources: [osb2026], note: the figure of snape grass}]}
      - {source: farming/onion, name: Onion, base: 281040, per: crop, moment: last-harvest,
         sources: [wikicalc], basis: later, level: 5, level_sources: [cache149],
         disputed: [{value: 173977, sources: [osb2026], note: the figure of snape grass}]}
      - {source: farming/cabbage, name: Cabbage, base: 281040, per: crop, moment: last-harvest,
         sources: [wikicalc], basis: later, level: 7, level_sources: [cache149],
         disputed: [{value: 173977, sources: [osb2026], note: the figure of snape grass}]}
      - {source: farming/tomato, name: Tomato, base: 281040, per: crop, moment: last-harvest,
         sources: [wikicalc], basis: later, level: 12, level_sources: [cache149],
         disputed: [{value: 173977, sources: [osb2026], note: the figure of snape grass}]}
      - {source: farming/sweetcorn, name: Sweetcorn, base: 224832, per: crop, moment: last-harvest,
         sources: [wikicalc], basis: later, level: 20, level_sources: [cache149],
         disputed: [{value: 173977, sources: [osb2026], note: the figure of snape grass}]}
      - {source: farming/strawberry, name: Strawberry, base: 187360, per: crop, moment: last-harvest,
         sources: [wikicalc], basis: later, level: 31, level_sources: [cache149],
         disputed: [{value: 173977, sources: [osb2026], note: the figure of snape grass}]}
      - {source: farming/watermelon, name: Watermelon, base: 160594, per: crop, moment: last-harvest,
         sources: [wikicalc], basis: later, level: 47, level_sources: [cache149],
         disputed: [{value: 173977, sources: [osb2026], note: the figure of snape grass}]}
      - {source: farming/marigold, name: Marigold, base: 281040, per: crop, moment: last-harvest,
         sources: [osb2026], basis: later, level: 2, level_sources: [cache149]}
      - {source: farming/rosemary, name: Rosemary, base: 281040, per: crop, moment: last-harvest,
         sources: [osb2026], basis: later, level: 11, level_sources: [cache149]}
      - {source: farming/nasturtium, name: Nasturtium, base: 281040, per: crop, moment: last-harvest,
         sources: [osb2026], basis: later, level: 24, level_sources: [cache149]}
      - {source: farming/woad, name: Woad, base: 281040, per: crop, moment: last-harvest,
         sources: [osb2026], basis: later, level: 25, level_sources: [cache149]}
      - {source: farming/limpwurt, name: Limpwurt, base: 224832, per: crop, moment: last-harvest,
         sources: [osb2026], basis: later, level: 26, level_sources: [cache149]}
      - {source: farming/guam, name: Guam, base: 98364, per: crop, moment: last-harvest,
         sources: [osb2018, osb2026], basis: later, level: 9, level_sources: [cache149]}
      - {source: farming/marrentill, name: Marrentill, base: 98364, per: crop, moment: last-harvest,
         sources: [osb2018, osb2026], basis: later, level: 14, level_sources: [cache149]}
      - {source: farming/tarromin, name: Tarromin, base: 98364, per: crop, moment: last-harvest,
         sources: [osb2018, osb2026], basis: later, level: 19, level_sources: [cache149]}
      - {source: farming/harralander, name: Harralander, base: 98364, per: crop, moment: last-harvest,
         sources: [osb2018, osb2026], basis: later, level: 26, level_sources: [cache149]}
      - {source: farming/ranarr, name: Ranarr, base: 98364, per: crop, moment: last-harvest,
         sources: [osb2018, osb2026], basis: later, level: 32, level_sources: [cache149]}
      - {source: farming/toadflax, name: Toadflax, base: 98364, per: crop, moment: last-harvest,
         sources: [osb2018, osb2026], basis: later, level: 38, level_sources: [cache149]}
      - {source: farming/irit, name: Irit, base: 98364, per: crop, moment: last-harvest,
         sources: [osb2018, osb2026], basis: later, level: 44, level_sources: [cache149]}
      - {source: farming/avantoe, name: Avantoe, base: 98364, per: crop, moment: last-harvest,
         sources: [osb2018, osb2026], basis: later, level: 50, level_sources: [cache149]}
      - {source: farming/kwuarm, name: Kwuarm, base: 98364, per: crop, moment: last-harvest,
         sources: [osb2018, osb2026], basis: later, level: 56, level_sources: [cache149]}
      - {source: farming/snapdragon, name: Snapdragon, base: 98364, per: crop, moment: last-harvest,
         sources: [osb2018, osb2026], basis: later, level: 62, level_sources: [cache149]}
      - {source: farming/cadantine, name: Cadantine, base: 98364, per: crop, moment: last-harvest,
         sources: [osb2018, osb2026], basis: later, level: 67, level_sources: [cache149]}
      - {source: farming/lantadyme, name: Lantadyme, base: 98364, per: crop, moment: last-harvest,
         sources: [osb2018, osb2026], basis: later, level: 73, level_sources: [cache149]}
      - {source: farming/dwarf-weed, name: Dwarf weed, base: 98364, per: crop, moment: last-harvest,
         sources: [osb2018, osb2026], basis: later, level: 79, level_sources: [cache149]}
      - {source: farming/torstol, name: Torstol, base: 98364, per: crop, moment: last-harvest,
         sources: [osb2018, osb2026], basis: later, level: 85, level_sources: [cache149]}
      - {source: farming/barley, name: Barley, base: 112416, per: crop, moment: last-harvest,
         sources: [osb2026], basis: later, level: 3, level_sources: [cache149]}
      - {source: farming/hammerstone-hops, name: Hammerstone hops, base: 112416, per: crop, moment: last-harvest,
         sources: [osb2026], basis: later, level: 4, level_sources: [cache149]}
      - {source: farming/asgarnian-hops, name: Asgarnian hops, base: 89933, per: crop, moment: last-harvest,
         sources: [wikicalc], basis: later, level: 8, level_sources: [cache149],
         disputed: [{value: 112416, sources: [osb2026]}]}
      - {source: farming/jute, name: Jute, base: 89933, per: crop, moment: last-harvest,
         sources: [osb2026], basis: later, level: 13, level_sources: [cache149]}
      - {source: farming/yanillian-hops, name: Yanillian hops, base: 74944, per: crop, moment: last-harvest,
         sources: [osb2026], basis: later, level: 16, level_sources: [cache149]}
      - {source: farming/krandorian-hops, name: Krandorian hops, base: 64238, per: crop, moment: last-harvest,
         sources: [osb2026], basis: later, level: 21, level_sources: [cache149]}
      - {source: farming/wildblood-hops, name: Wildblood hops, base: 56208, per: crop, moment: last-harvest,
         sources: [osb2026], basis: later, level: 28, level_sources: [cache149]}
      - {source: farming/redberry-bush, name: Redberry bush, base: 44966, per: crop, moment: check-health,
         sources: [osb2026], basis: later, level: 10, level_sources: [cache149]}
      - {source: farming/cadavaberry-bush, name: Cadavaberry bush, base: 37472, per: crop, moment: check-health,
         sources: [osb2026], basis: later, level: 22, level_sources: [cache149]}
      - {source: farming/dwellberry-bush, name: Dwellberry bush, base: 32119, per: crop, moment: check-health,
         sources: [osb2026], basis: later, level: 36, level_sources: [cache149]}
      - {source: farming/jangerberry-bush, name: Jangerberry bush, base: 28104, per: crop, moment: check-health,
         sources: [osb2026], basis: later, level: 48, level_sources: [cache149]}
      - {source: farming/whiteberry-bush, name: Whiteberry bush, base: 28104, per: crop, moment: check-health,
         sources: [osb2026], basis: later, level: 59, level_sources: [cache149]}
      - {source: farming/poison-ivy-bush, name: Poison ivy bush, base: 28104, per: crop, moment: check-health,
         sources: [osb2026], basis: later, level: 70, level_sources: [cache149]}
      - {source: farming/oak-tree, name: Oak tree, base: 22483, per: crop, moment: check-health,
         sources: [osb2026], basis: later, level: 15, level_sources: [cache149]}
      - {source: farming/willow-tree, name: Willow tree, base: 16059, per: crop, moment: check-health,
         sources: [osb2026], basis: later, level: 30, level_sources: [cache149]}
      - {source: farming/maple-tree, name: Maple tree, base: 14052, per: crop, moment: check-health,
         sources: [osb2026], basis: later, level: 45, level_sources: [cache149]}
      - {source: farming/yew-tree, name: Yew tree, base: 11242, per: crop, moment: check-health,
         sources: [osb2018, osb2026], basis: later, level: 60, level_sources: [cache149]}
      - {source: farming/magic-tree, name: Magic tree, base: 9368, per: crop, moment: check-health,
         sources: [osb2018, osb2026], basis: later, level: 75, level_sources: [cache149]}
      - {source: farming/apple-tree, name: Apple tree, base: 9000, per: crop, moment: check-health,
         sources: [osb2018, osb2026], basis: later, level: 27, level_sources: [cache149]}
      - {source: farming/banana-tree, name: Banana tree, base: 9000, per: crop, moment: check-health,
         sources: [osb2018, osb2026], basis: later, level: 33, level_sources: [cache149]}
      - {source: farming/orange-tree, name: Orange tree, base: 9000, per: crop, moment: check-health,
         sources: [osb2018, osb2026], basis: later, level: 39, level_sources: [cache149]}
      - {source: farming/curry-tree, name: Curry tree, base: 9000, per: crop, moment: check-health,
         sources: [osb2018, osb2026], basis: later, level: 42, level_sources: [cache149]}
      - {source: farming/pineapple-plant, name: Pineapple plant, base: 9000, per: crop, moment: check-health,
         sources: [osb2018, osb2026], basis: later, level: 51, level_sources: [cache149]}
      - {source: farming/papaya-tree, name: Papaya tree, base: 9000, per: crop, moment: check-health,
         sources: [osb2018, osb2026], basis: later, level: 57, level_sources: [cache149]}
      - {source: farming/palm-tree, name: Palm tree, base: 9000, per: crop, moment: check-health,
         sources: [osb2018, osb2026], basis: later, level: 68, level_sources: [cache149]}
      - {source: farming/grapes, name: Grapes, base: 385426, per: harvest,
         sources: [osb2026], basis: later, level: 36, level_sources: [cache149],
         note: "No source says at which step it rolls. The size of the figure suggests once a grape, so every harvest rolls."}
      - {source: farming/mushroom, name: Mushroom, base: 7500, per: crop, moment: last-harvest,
         sources: [osb2026, dink], basis: later, level: 53, level_sources: [cache149]}
      - {source: farming/cactus, name: Cactus, base: 7000, per: crop, moment: check-health,
         sources: [osb2026], basis: later, level: 55, level_sources: [cache149]}
      - {source: farming/belladonna, name: Belladonna, base: 8000, per: crop, moment: last-harvest,
         sources: [osb2026], basis: later, level: 63, level_sources: [cache149]}
      - {source: farming/calquat-tree, name: Calquat tree, base: 6000, per: crop, moment: check-health,
         sources: [osb2026], basis: later, level: 72, level_sources: [cache149]}
      - {source: farming/spirit-tree, name: Spirit tree, base: 5000, per: crop, moment: check-health,
         sources: [osb2026], basis: later, level: 83, level_sources: [cache149]}
      - {source: farming/tithe-farm, name: Tithe Farm, base: 7494389, per: fruit,
         sources: [osb2018, osb2026], basis: later, level: 34, level_sources: [cache149],
         note: "No source says at which step it rolls."}

  - key: rift-guardian
    name: Rift guardian
    item: 20665
    rates:
      - {source: runecraft/air, name: Air, base: 1795758, per: essence, rune: air,
         sources: [osb2018, osb2026], basis: later, level: 1, level_sources: [cache149]}
      - {source: runecraft/mind, name: Mind, base: 1795758, per: essence, rune: mind,
         sources: [osb2018, osb2026], basis: later, level: 2, level_sources: [cache149]}
      - {source: runecraft/water, name: Water, base: 1795758, per: essence, rune: water,
         sources: [osb2018, osb2026], basis: later, level: 5, level_sources: [cache149]}
      - {source: runecraft/mist, name: Mist, base: 1795758, per: essence, rune: mist,
         sources: [osb2018, osb2026], basis: later, level: 6, level_sources: [cache149]}
      - {source: runecraft/earth, name: Earth, base: 1795758, per: essence, rune: earth,
         sources: [osb2018, osb2026], basis: later, level: 9, level_sources: [cache149]}
      - {source: runecraft/dust, name: Dust, base: 1795758, per: essence, rune: dust,
         sources: [osb2018, osb2026], basis: later, level: 10, level_sources: [cache149]}
      - {source: runecraft/mud, name: Mud, base: 1795758, per: essence, rune: mud,
         sources: [osb2018, osb2026], basis: later, level: 13, level_sources: [cache149]}
      - {source: runecraft/fire, name: Fire, base: 1795758, per: essence, rune: fire,
         sources: [osb2018, osb2026], basis: later, level: 14, level_sources: [cache149]}
      - {source: runecraft/smoke, name: Smoke, base: 1795758, per: essence, rune: smoke,
         sources: [osb2018, osb2026], basis: later, level: 15, level_sources: [cache149]}
      - {source: runecraft/steam, name: Steam, base: 1795758, per: essence, rune: steam,
         sources: [osb2018, osb2026], basis: later, level: 19, level_sources: [cache149]}
      - {source: runecraft/body, name: Body, base: 1795758, per: essence, rune: body,
         sources: [osb2018, osb2026], basis: later, level: 20, level_sources: [cache149]}
      - {source: runecraft/cosmic, name: Cosmic, base: 1795758, per: essence, rune: cosmic,
         sources: [osb2018, osb2026], basis: later, level: 27, level_sources: [cache149]}
      - {source: runecraft/chaos, name: Chaos, base: 1795758, per: essence, rune: chaos,
         sources: [osb2018, osb2026], basis: later, level: 35, level_sources: [cache149]}
      - {source: runecraft/astral, name: Astral, base: 1795758, per: essence, rune: astral,
         sources: [osb2018, osb2026], basis: later, level: 40, level_sources: [cache149]}
      - {source: runecraft/nature, name: Nature, base: 1795758, per: essence, rune: nature,
         sources: [osb2018, osb2026], basis: later, level: 44, level_sources: [cache149]}
      - {source: runecraft/law, name: Law, base: 1795758, per: essence, rune: law,
         sources: [osb2018, osb2026], basis: later, level: 54, level_sources: [cache149]}
      - {source: runecraft/death, name: Death, base: 1795758, per: essence, rune: death,
         sources: [osb2018, osb2026], basis: later, level: 65, level_sources: [cache149]}
      - {source: runecraft/lava, name: Lava, base: 1795758, per: essence, rune: lava,
         sources: [osb2018, osb2026, dink], basis: later, level: 23, level_sources: [cache149]}
      - {source: runecraft/blood, name: Blood, base: 804984, per: essence, rune: blood,
         sources: [osb2018, osb2026], basis: later, level: 77, level_sources: [cache149]}
      - {source: runecraft/soul, name: Soul, base: 782999, per: essence, rune: soul,
         sources: [osb2018, osb2026], basis: later, level: 90, level_sources: [cache149]}
      - {source: runecraft/ourania-altar, name: Ourania Altar, base: 1487213, per: essence, rune: any,
         sources: [osb2018, osb2026], basis: later,
         note: "Where the game names no rune, the colour is random (fandom_rift)."}

  - key: rocky
    name: Rocky
    item: 20663
    out_of_reach: Thieving is left out by default
    rates:
      - {source: thieving/man-or-woman, name: Man or woman, base: 257211, per: theft,
         sources: [osb2018, osb2026], basis: later, level: 1, level_sources: [cache149]}
      - {source: thieving/knight-of-ardougne, name: Knight of Ardougne, base: 257211, per: theft,
         sources: [osb2018, osb2026], basis: later, level: 55, level_sources: [cache149]}
      - {source: thieving/farmer, name: Farmer, base: 257211, per: theft,
         sources: [osb2026], basis: later, level: 10, level_sources: [cache149]}
      - {source: thieving/female-h-a-m-member, name: Female H.A.M. member, base: 257211, per: theft,
         sources: [osb2026], basis: later, level: 15, level_sources: [cache149]}
      - {source: thieving/male-h-a-m-member, name: Male H.A.M. member, base: 257211, per: theft,
         sources: [osb2026], basis: later, level: 20, level_sources: [cache149]}
      - {source: thieving/warrior, name: Warrior, base: 257211, per: theft,
         sources: [osb2026], basis: later, level: 25, level_sources: [cache149]}
      - {source: thieving/rogue, name: Rogue, base: 257211, per: theft,
         sources: [osb2026], basis: later, level: 32, level_sources: [cache149]}
      - {source: thieving/cave-goblin, name: Cave goblin, base: 257211, per: theft,
         sources: [osb2026], basis: later, level: 36, level_sources: [cache149]}
      - {source: thieving/master-farmer, name: Master farmer, base: 257211, per: theft,
         sources: [osb2026], basis: later, level: 38, level_sources: [cache149]}
      - {source: thieving/guard, name: Guard, base: 257211, per: theft,
         sources: [osb2026], basis: later, level: 40, level_sources: [cache149]}
      - {source: thieving/fremennik, name: Fremennik, base: 257211, per: theft,
         sources: [osb2026], basis: later, level: 45, level_sources: [cache149]}
      - {source: thieving/bearded-pollnivnian-bandit, name: Bearded Pollnivnian bandit, base: 257211, per: theft,
         sources: [osb2026], basis: later, level: 45, level_sources: [cache149]}
      - {source: thieving/desert-bandit, name: Desert bandit, base: 257211, per: theft,
         sources: [osb2026], basis: later, level: 53, level_sources: [cache149]}
      - {source: thieving/menaphite-thug, name: Menaphite thug, base: 257211, per: theft,
         sources: [osb2026], basis: later, level: 65, level_sources: [cache149]}
      - {source: thieving/pollnivnian-bandit, name: Pollnivnian bandit, base: 257211, per: theft,
         sources: [wikicalc], basis: later, level: 55, level_sources: [cache149]}
      - {source: thieving/watchman, name: Watchman, base: 134625, per: theft,
         sources: [osb2026], basis: later, level: 65, level_sources: [cache149]}
      - {source: thieving/paladin, name: Paladin, base: 127056, per: theft,
         sources: [osb2026], basis: later, level: 70, level_sources: [cache149]}
      - {source: thieving/gnome, name: Gnome, base: 108718, per: theft,
         sources: [osb2026], basis: later, level: 75, level_sources: [cache149]}
      - {source: thieving/hero, name: Hero, base: 99175, per: theft,
         sources: [osb2018, osb2026], basis: later, level: 80, level_sources: [cache149]}
      - {source: thieving/elf, name: Elf, base: 99175, per: theft,
         sources: [osb2018, osb2026], basis: later, level: 85, level_sources: [cache149]}
      - {source: thieving/tzhaar, name: TzHaar, base: 176743, per: theft,
         sources: [osb2026], basis: later, level: 90, level_sources: [cache149]}
      - {source: thieving/vegetable-stall, name: Vegetable stall, base: 206777, per: theft,
         sources: [osb2026], basis: later, level: 2, level_sources: [cache149]}
      - {source: thieving/cake-stall, name: Cake stall, base: 124066, per: theft,
         sources: [osb2018, osb2026], basis: later, level: 5, level_sources: [cache149]}
      - {source: thieving/tea-stall, name: Tea stall, base: 68926, per: theft,
         sources: [osb2026], basis: later, level: 5, level_sources: [cache149]}
      - {source: thieving/crafting-stall, name: Crafting stall, base: 47718, per: theft,
         sources: [osb2026], basis: later, level: 5, level_sources: [cache149]}
      - {source: thieving/monkey-food-stall, name: Monkey food stall, base: 47718, per: theft,
         sources: [osb2026], basis: later, level: 5, level_sources: [cache149]}
      - {source: thieving/silk-stall, name: Silk stall, base: 68926, per: theft,
         sources: [osb2018, osb2026], basis: later, level: 20, level_sources: [cache149]}
      - {source: thieving/fruit-stall, name: Fruit stall, base: 124066, per: theft,
         sources: [osb2026], basis: later, level: 25, level_sources: [cache149]}
      - {source: thieving/wine-stall, name: Wine stall, base: 36490, per: theft,
         sources: [osb2026], basis: later, level: 22, level_sources: [cache149]}
      - {source: thieving/seed-stall, name: Seed stall, base: 36490, per: theft,
         sources: [osb2026], basis: later, level: 27, level_sources: [cache149]}
      - {source: thieving/fur-stall, name: Fur stall, base: 36490, per: theft,
         sources: [osb2026], basis: later, level: 35, level_sources: [cache149]}
      - {source: thieving/fish-stall, name: Fish stall, base: 36490, per: theft,
         sources: [osb2026], basis: later, level: 42, level_sources: [cache149]}
      - {source: thieving/crossbow-stall, name: Crossbow stall, base: 36490, per: theft,
         sources: [osb2026], basis: later, level: 49, level_sources: [cache149]}
      - {source: thieving/silver-stall, name: Silver stall, base: 36490, per: theft,
         sources: [osb2026], basis: later, level: 50, level_sources: [cache149]}
      - {source: thieving/magic-stall, name: Magic stall, base: 36490, per: theft,
         sources: [osb2026], basis: later, level: 65, level_sources: [cache149]}
      - {source: thieving/scimitar-stall, name: Scimitar stall, base: 36490, per: theft,
         sources: [osb2026], basis: later, level: 65, level_sources: [cache149]}
      - {source: thieving/spice-stall, name: Spice stall, base: 36490, per: theft,
         sources: [osb2026], basis: later, level: 65, level_sources: [cache149]}
      - {source: thieving/gem-stall, name: Gem stall, base: 36490, per: theft,
         sources: [osb2026], basis: later, level: 75, level_sources: [cache149]}
      - {source: thieving/ore-stall, name: Ore stall, base: 36490, per: theft,
         sources: [osb2026], basis: later, level: 82, level_sources: [cache149]}
      - {source: thieving/pyramid-plunder-room-1, name: Pyramid Plunder room 1, base: 41355, per: grand gold chest,
         sources: [osb2026], basis: later, level: 21, level_sources: [cache149]}
      - {source: thieving/pyramid-plunder-room-2, name: Pyramid Plunder room 2, base: 29540, per: grand gold chest,
         sources: [osb2026], basis: later, level: 31, level_sources: [cache149]}
      - {source: thieving/pyramid-plunder-room-3, name: Pyramid Plunder room 3, base: 25847, per: grand gold chest,
         sources: [osb2026], basis: later, level: 41, level_sources: [cache149]}
      - {source: thieving/pyramid-plunder-room-4, name: Pyramid Plunder room 4, base: 20678, per: grand gold chest,
         sources: [osb2026], basis: later, level: 51, level_sources: [cache149]}
      - {source: thieving/pyramid-plunder-room-5, name: Pyramid Plunder room 5, base: 20678, per: grand gold chest,
         sources: [osb2026], basis: later, level: 61, level_sources: [cache149]}
      - {source: thieving/pyramid-plunder-room-6, name: Pyramid Plunder room 6, base: 20678, per: grand gold chest,
         sources: [osb2026], basis: later, level: 71, level_sources: [cache149]}
      - {source: thieving/pyramid-plunder-room-7, name: Pyramid Plunder room 7, base: 10339, per: grand gold chest,
         sources: [osb2026], basis: later, level: 81, level_sources: [cache149]}
      - {source: thieving/pyramid-plunder-room-8, name: Pyramid Plunder room 8, base: 6893, per: grand gold chest,
         sources: [osb2026], basis: later, level: 91, level_sources: [cache149]}

  - key: phoenix
    name: Phoenix
    item: 20693
    out_of_reach: minigames are left out by default
    rates:
      - {source: minigame/wintertodt, name: Wintertodt, one_in: 5000, trigger: reward, per: supply crate,
         sources: [osb2018roll, petinfo2020, dink], basis: later,
         note: "Whether 2017 rolled once a crate or once a reward in it is not settled."}

  - key: olmlet
    name: Olmlet
    item: 20851
    out_of_reach: minigames are left out by default
    rates:
      - {source: minigame/chambers-of-xeric, name: Chambers of Xeric, one_in: 65, trigger: reward, per: unique reward, npcs: [7554],
         sources: [wikichanges, osb2018kill], basis: later,
         disputed: [{value: 3000, sources: [osb2018roll], note: a rough figure}],
         note: "It was 650 until 2017-02-09, and is 53 from 2019-01-10."}

  - key: skotos
    name: Skotos
    item: 21273
    out_of_reach: this boss is left out by default
    rates:
      - {source: boss/skotizo, name: Skotizo, one_in: 65, trigger: kill, npcs: [7286],
         sources: [wiki2019, osb2018roll, dink], basis: later}

  - key: jal-nib-rek
    name: Jal-nib-rek
    item: 21291
    out_of_reach: minigames are left out by default
    rates:
      - {source: boss/tzkal-zuk, name: TzKal-Zuk, one_in: 100, trigger: kill, npcs: [7706],
         sources: [wiki2019, petinfo2020, dink], basis: later,
         disputed: [{value: 200, sources: [osb2018roll]}]}
      - {source: boss/tzkal-zuk-on-task, name: TzKal-Zuk on task, one_in: 75, trigger: kill, npcs: [7706],
         sources: [wiki2019, petinfo2020, luck], basis: later, on_task_of: boss/tzkal-zuk,
         note: "Not shown to have existed in July 2017."}
      - {source: exchange/infernal-cape, name: Infernal cape exchange, one_in: 100, trigger: reward, per: cape,
         sources: [wiki2019], basis: later}
