# The prices, messages, forms and lines of `rules: osrs`. docs/reference/data-files.md describes the format.
format: 2

# `free_from` names a change of rates/changes.yaml.
prices:
  insure: {value: 500000, free_from: auto_insurance, sources: [wikia_golem, wiki2019, wiki_probita], basis: later,
           note: Paid once for each family.}
  reclaim: {value: 1000000, free_from: reclaim_free, sources: [wikia_golem, wiki2019, wiki_probita], basis: later}

messages:
  follower:
    text: "You have a funny feeling like you're being followed."
    sources: [wikia_pet, wikia_golem, rl2018]
    basis: later
  backpack:
    text: "You feel something weird sneaking into your backpack."
    sources: [wikia_pet, mirror_golem, srv_a]
    basis: later
  duplicate:
    text: "You have a funny feeling like you would have been followed..."
    sources: [wikia_pet, rl2018, srv_a]
    basis: later
  probita:
    text: "There is no room for your new pet, so it is waiting at Probita's."
    basis: ours
  bank:
    text: "There is no room for your new pet, so it has gone to your bank."
    basis: ours
  drop_with_follower:
    text: "You already have a follower!"
    sources: [srv_b]
    basis: later
    note: Rests on one fan server, and another words it differently.
  not_yours:
    text: "This is not your pet."
    sources: [srv_b]
    basis: later
    note: Rests on one fan server, and another words it differently.
  pickup_no_space:
    text: "You don't have enough inventory space to do that."
    sources: [srv_a]
    basis: later
    note: Rests on one fan server.
  call_none:
    text: "You do not have a follower."
    sources: [srv_b]
    basis: later
    note: Rests on one fan server.
  call_near:
    text: "Your follower is already close enough."
    sources: [srv_b]
    basis: later
    note: Rests on one fan server.

# Each form turns into the next of its cycle. A `rare` form comes by chance instead, and leads back to `then`.
metamorphosis:
  - {cycle: [12647, 12654], sources: [cache149, srv_a], basis: era, note: Kalphite princess.}
  - {cycle: [13179, 13180], sources: [cache149, srv_a], basis: era, note: Vet'ion jr.}
  - {cycle: [12921, 12939, 12940], sources: [cache149, srv_a], basis: later, note: "Snakeling: green, orange, blue."}
  - cycle: [13323, 13324, 13325]
    sources: [cache149, srv_b]
    basis: later
    note: "Baby chinchompa: red, grey, black. The order is disputed: srv_a runs it backwards."
    rare:
      item: 13326
      then: 13324
      one_in:
        value: 10000
        sources: [petinfo2026, srv_b]
        basis: later
        disputed: [{value: 5000, sources: [srv_a]}]
        note: Gold. That it leads back to grey rests on srv_a alone.

# Crafting the rune gives a Rift guardian this form.
runes:
  sources: [cache149, symbols, fandom_rift]
  basis: later
  forms:
    - {name: fire, item: 554, form: 20665}
    - {name: air, item: 556, form: 20667}
    - {name: mind, item: 558, form: 20669}
    - {name: water, item: 555, form: 20671}
    - {name: earth, item: 557, form: 20673}
    - {name: body, item: 559, form: 20675}
    - {name: cosmic, item: 564, form: 20677}
    - {name: chaos, item: 562, form: 20679}
    - {name: nature, item: 561, form: 20681}
    - {name: law, item: 563, form: 20683}
    - {name: death, item: 560, form: 20685}
    - {name: soul, item: 566, form: 20687}
    - {name: astral, item: 9075, form: 20689}
    - {name: blood, item: 565, form: 20691}
    - {name: wrath, item: 21880, form: 21990, since: 2018-01-04}

# Using the ore on a Rock golem gives it this form.
ores:
  sources: [cache149, symbols, mirror_golem]
  basis: later
  note: Ores are matched to forms by name. No source says which sizes of granite work.
  forms:
    - {name: tin, item: 438, form: 21187}
    - {name: copper, item: 436, form: 21188}
    - {name: iron, item: 440, form: 21189}
    - {name: blurite, item: 668, form: 21190}
    - {name: silver, item: 442, form: 21191}
    - {name: coal, item: 453, form: 21192}
    - {name: gold, item: 444, form: 21193}
    - {name: mithril, item: 447, form: 21194}
    - {name: granite, item: 6979, form: 21195}
    - {name: adamantite, item: 449, form: 21196}
    - {name: runite, item: 451, form: 21197}
    - {name: amethyst, item: 21347, form: 21340}
    - {name: lovakite, item: 13356, form: 21358}
    - {name: elemental, item: 2892, form: 21359}
    - {name: daeyalt, item: 9632, form: 21360}

# What Talk-to answers, by item: a form's own line, else its roster item's, else `default_line`.
# A line with `basis: ours` was written for heel, because no source gives the whole of the game's.
default_line: {speaker: pet, text: "*Looks up at you expectantly*", basis: ours}
lines:
  - {item: 11995, speaker: pet, text: "Is it yesterday yet? I had plans.", basis: ours}
  - {item: 12643, speaker: pet, text: "Stand still. I am practising my aim.", basis: ours}
  - {item: 12644, speaker: pet, text: "I am the clever one. Do not tell my brothers.", basis: ours}
  - {item: 12645, speaker: player, text: "Do you have any berserker rings?", sources: [srv_a, srv_b], basis: later}
  - {item: 12703, speaker: pet, text: "You may carry me when I say so, subject.", basis: ours}
  - {item: 12649, speaker: pet, text: "Walking is such a slow way to fall.", basis: ours}
  - {item: 12650, speaker: pet, text: "Me big soon. You see.", basis: ours}
  - {item: 12651, speaker: player, text: "FIND THE GODSWORD!", sources: [srv_a, srv_b], basis: later}
  - {item: 12652, speaker: player, text: "How's life in the light?", sources: [srv_a, srv_b], basis: later}
  - {item: 12646, speaker: pet, text: "It is far too bright up here.", basis: ours}
  - {item: 12653, speaker: pet, text: "Three heads, and all of them hungry.", basis: ours}
  - {item: 12647, speaker: pet, text: "Bring me sand. A princess has standards.", basis: ours}
  - {item: 12648, speaker: pet, text: "*Cough* Sorry. That was mostly me.", basis: ours}
  - {item: 12655, speaker: player, text: "What's Kraken?", sources: [srv_a, srv_b], basis: later}
  - {item: 12816, speaker: player, text: "Got any sigils for me?", sources: [srv_a, srv_b], basis: later}
  - {item: 12921, speaker: player, text: "Hey little snake!", sources: [srv_a, srv_b], basis: later}
  - {item: 13071, speaker: pet, text: "*Chirp!*", sources: [srv_a, srv_b], basis: later}
  - {item: 13177, speaker: pet, text: "Mind the web. I have only just finished it.", basis: ours}
  - {item: 13178, speaker: player, text: "Why the grizzly face?", sources: [srv_a, srv_b], basis: later}
  - {item: 13179, speaker: pet, text: "I have a bone to pick with you. Choose any.", basis: ours}
  - {item: 13181, speaker: pet, text: "I only sting the people I like.", basis: ours}
  - {item: 13225, speaker: player, text: "Do you miss your people?", sources: [srv_a, srv_b], basis: later}
  - {item: 13247, speaker: player, text: "How many souls have you devoured?", sources: [srv_a, srv_b], basis: later}
  - {item: 13262, speaker: pet, text: "You killed my father.", sources: [srv_a, srv_b], basis: later}
  - {item: 13320, speaker: pet, text: "Were you going to eat that fish?", basis: ours}
  - {item: 13321, speaker: player, text: "So you're made entirely of rocks?", sources: [srv_a, srv_b, wikia_golem], basis: later}
  - {item: 13322, speaker: pet, text: "That tree was looking at me funny.", basis: ours}
  - {item: 13323, speaker: pet, text: "Squeak squeak!", sources: [srv_a, srv_b], basis: later}
  - {item: 13326, speaker: pet, text: "*Gleams smugly*", basis: ours}
  - {item: 19730, speaker: pet, text: "*Sniff* The next clue is that way. Or lunch is.", basis: ours}
  - {item: 20659, speaker: pet, text: "I buried something here. Or possibly there.", basis: ours}
  - {item: 20661, speaker: player, text: "How are you doing today?", sources: [srv_a, srv_b], basis: later}
  - {item: 20665, speaker: player, text: "Can you see your own rift?", sources: [srv_a, srv_b], basis: later}
  - {item: 20663, speaker: player, text: "*Whistles*", sources: [srv_a, srv_b], basis: later}
  - {item: 20693, speaker: player, text: "So... The Pyromancers, they're cool, right?", sources: [srv_a, srv_b], basis: later}
  - {item: 20851, speaker: pet, text: "One day my hands will reach through walls.", basis: ours}
  - {item: 21273, speaker: player, text: "You look cute.", sources: [srv_a], basis: later}
  - {item: 21291, speaker: player, text: "Yo Nib, what's going on?", sources: [srv_a, srv_b], basis: later}
