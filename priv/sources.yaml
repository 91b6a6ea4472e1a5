# The documents that the other data files cite. A model compiled the list from stored copies of them.
# No wiki revision of 2017 was found: every rate, price and message rests on a later or undated source.
format: 1
sources:
  cache149:
    what: "Game cache, build 149: NPC, item and enum definitions, skill guide, insurance screen"
    where: "github.com/Joshua-F/osrs-dumps @ 211e0341f489f45fd225aac56d32d0adb98edb60 : config/, script/, interface/interface_148.if3"
    date: 2017-07-17
    date_known_by: build label and commit date
  symbols:
    what: The maker's internal names for NPCs and items
    where: "github.com/Joshua-F/osrs-dumps @ 4764cc1d1f195a54302e287c660fdbe6c47b84da : symbols/npc.sym, symbols/obj.sym"
    date: 2026-08-19
    date_known_by: build label and commit date
  rl2018:
    what: "RuneLite screenshot plugin: the commit that added the pet messages"
    where: "github.com/runelite/runelite @ 0560ef239b8ce09f1ff31c6d69781c09ad236ab2 : ScreenshotPlugin.java"
    date: 2018-06-04
    date_known_by: commit date
  osb2018:
    what: Old School Bot skilling pet rate table
    where: "github.com/oldschoolgg/oldschoolbot @ 79fce3d5b4d132063214253916c1e6996be2b054 : commands/RuneScape - Utility/petrate.js"
    date: 2018-06-11
    date_known_by: commit date
  osb2018roll:
    what: Old School Bot pet roll toy (several rough figures)
    where: "github.com/oldschoolgg/oldschoolbot @ 79fce3d5b4d132063214253916c1e6996be2b054 : commands/RuneScape - Fun/petroll.js"
    date: 2018-06-11
    date_known_by: commit date
  osb2022:
    what: "Old School Bot: commit that added the 200M rule"
    where: "github.com/oldschoolgg/oldschoolbot @ 482674433a004c8d09c1db51eb71e34073d00110 : src/lib/util.ts"
    date: 2022-09-20
    date_known_by: commit date
  osb2026a:
    what: Old School Bot fishing table just before its rework
    where: "github.com/oldschoolgg/oldschoolbot @ parent of 01a371419fea20bb5ede34b5cd1dc42950c590e6 : src/lib/skilling/skills/fishing/fishing.ts"
    date: 2026-03-19
    date_known_by: date of the following commit
  osb2026:
    what: "Old School Bot skill tables (same project as osb2018, so not independent of it)"
    where: "github.com/oldschoolgg/oldschoolbot @ 114a89612e71db8f53092f0ae135a305e79c05a9 : src/lib/skilling/skills/, src/lib/minions/, src/tasks/minions/"
    date: 2026-08-22
    date_known_by: commit date
  osjs2020:
    what: oldschooljs Chambers of Xeric table
    where: "github.com/oldschoolgg/oldschooljs @ b31aab33e5c89c9db1b3faebbb49a654c226095b : src/simulation/minigames/ChambersOfXeric.ts"
    date: 2020-03-27
    date_known_by: commit date
  wiki2019:
    what: "OSRS Wiki monster pages, as dumped by osrsbox"
    where: "github.com/osrsbox/osrsbox-db @ 0b9d0db7c5398c47571bf9a665b661fb82af31d6 : extraction_tools_wiki/extract_all_bestiary_page_wikitext.json"
    date: 2019-01-19
    date_known_by: "commit date; revision ids not known"
  wiki2020:
    what: "OSRS Wiki monster pages, as dumped by osrsbox"
    where: "github.com/osrsbox/osrsbox-db @ a8da3fcf2f8ff278bb2128af7b5f91cab040bf75 : data/wiki/page-text-monsters.json"
    date: 2020-11-03
    date_known_by: "commit date; revision ids not known"
  wikia_golem:
    what: "Wikia-era wiki page: Rock golem"
    where: "http://2007.runescape.wikia.com/wiki/Rock_golem"
    date: undated
    date_known_by: "undated stored copy; only its opening part was read; lists no volcanic ash, so it may be from 2017, unproven"
  wikia_pet:
    what: "Wikia-era wiki page: Pet"
    where: "http://oldschoolrunescape.wikia.com/wiki/Pet"
    date: undated
    date_known_by: "undated stored copy; only its opening part was read; describes the rules before reclaim tokens"
  fandom_rift:
    what: "Fandom wiki page: Rift guardian"
    where: "https://oldschoolrunescape.fandom.com/wiki/Rift_guardian"
    date: undated
    date_known_by: "undated stored copy; only its opening part was read; mentions Locking, so 2018 or later"
  wiki_probita:
    what: "OSRS Wiki page: Probita"
    where: "https://oldschool.runescape.wiki/w/Probita"
    date: undated
    date_known_by: "undated stored copy; only its opening part was read; describes the rules before reclaim tokens"
  wiki_calc:
    what: OSRS Wiki skill pet calculator
    where: "https://oldschool.runescape.wiki/w/Calculator:Skill_pet_chance"
    date: undated
    date_known_by: "undated stored copy; only its opening part was read"
  mirror_golem:
    what: "Mirror of the OSRS Wiki page: Rock golem"
    where: "https://ipfs.io/ipns/portal.thedisco.zone/osrs/w/Rock_golem"
    date: undated
    date_known_by: "undated stored copy; only its opening part was read"
  copy_pet:
    what: "Private-server wiki adapted from the OSRS Wiki page: Pet"
    where: "https://wiki.oldschoolrsps.com/index.php?diff=cur&oldid=5047&title=Pet"
    date: 2024-01-04
    date_known_by: "revision date shown on the page; the oldid is that site's own"
  dink:
    what: Dink plugin pet rates
    where: "github.com/pajlads/DinkPlugin @ cf38bab25960ab193d7ffba3ab586a78cc949dc9 : src/main/java/dinkplugin/notifiers/PetNotifier.java"
    date: 2026-08-08
    date_known_by: commit date
  petinfo2020:
    what: Pet Info plugin
    where: "github.com/microtavor5/PetInfoPlugin @ a226e7bf7a1e5649b1d6eb7ce5dbc8c21456006f : src/main/java/com/micro/petinfo/Pet.java"
    date: 2020-06-14
    date_known_by: commit date
  petinfo2026:
    what: Pet Info plugin
    where: "github.com/microtavor5/PetInfoPlugin @ e61827a84ca06cbb48b39fbcaa0c3718078ad438 : pets.json"
    date: 2026-07-10
    date_known_by: commit date
  luck:
    what: Collection Log Luck plugin
    where: "github.com/peanubnutter/collection-log-luck @ 3e26be11efa0fa57d6db3113b2c1dd256b3c271e : LogItemInfo.java"
    date: 2025-12-24
    date_known_by: commit date
  srv_a:
    what: "Fan server (weak: it alters rates and has typing errors)"
    where: "github.com/Dmm-PS/os-fatality-184-runesuite @ 655799fc3c56432055d91942a77992fd46bd2930 : src/main/java/io/ruin/model/item/actions/impl/Pet.java"
    date: 2020-05-24
    date_known_by: commit date
  srv_b:
    what: Fan server of another lineage (weak)
    where: "github.com/kurdowns/RSPS-NEAR-REALITY @ f577de7d929513a46661d4cc7f4f036f87e0395c : near-reality-server-main/core/src/main/java/com/zenyte/"
    date: 2026-01-18
    date_known_by: commit date
  wikichanges:
    what: "Every change-log entry of the OSRS Wiki, with update dates but without page titles"
    where: "github.com/Flipping-Utilities/parsed-osrs @ 618777bf4be707eece1ab92cbb8bb52756d3a391 : data/templates/subject_changes.json"
    date: 2023-07-06
    date_known_by: commit date
  wikicalc:
    what: "A copy of the table in the wiki's skill pet calculator"
    where: "github.com/chris-fweather/SpoonedOSRS @ a65027aecedfdae805446237c6be0ca3e840c09f : lib/skill-pet-rates.json"
    date: 2026-10-04
    date_known_by: fetch date in the file
  osb2018kill:
    what: "Old School Bot raid simulator: Olmlet at 65"
    where: "github.com/oldschoolgg/oldschoolbot @ 79fce3d5b4d132063214253916c1e6996be2b054 : commands/RuneScape - Fun/kill.js"
    date: 2018-06-11
    date_known_by: commit date
  dungeonengine:
    what: "DungeonEngine's guide to adding a pet companion (create-pet)"
    where: a stored copy, whose address is not known
    date: undated
