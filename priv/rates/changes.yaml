# When the game changed. The rates name these under `before`. docs/reference/data-files.md explains the keys.
format: 2

# The date of the newest source.
today: 2026-11-08

changes:
  olmlet_65:
    what: The Olmlet became ten times as likely
    date: 2017-02-09
    sources: [wikichanges, osb2018kill]
  olmlet_53:
    what: The Olmlet's rate rose as three items left the unique table
    date: 2019-01-10
    sources: [wikichanges, raidnotes_cox, osb2019]
  smolcano_scaled:
    what: Smolcano's rate began to depend on contribution
    date: 2019-08-01
    sources: [wikichanges, wiki2019zalcano]
    note: The rule of the first week was not found.
  smolcano_flat:
    what: Smolcano's rate became flat
    date: 2020-05-21
    sources: [wikichanges, wiki2020]
  scorpia_lost_roll:
    what: Scorpia's rate allowed for a roll that a bug loses
    no_later_than: 2020-06-14
    not_before: 2019-01-19
    sources: [wiki2019, petinfo2020]
    note: "It may be a correction of the wiki, and no change in the game."
  nightmare_party:
    what: The Little nightmare's rate began to depend on the size of the party
    date: 2020-11-11
    sources: [wikichanges, wiki2020, pethunter]
    note: "The wiki of 1 March 2020 had 3,000 to 6,000, which it probably corrected."
  cox_six:
    what: A Chambers of Xeric raid could give up to six uniques
    date: 2021-06-16
    sources: [wikichanges]
  auto_insurance:
    what: Insurance became automatic and free
    date: 2022-06-22
    sources: [wikichanges, cache206]
  no_room:
    what: A pet that finds no room waits at Probita's
    date: 2022-06-22
    sources: [wiki_pet, illerai_pet, raidnotes_tob]
    note: It is inferred from automatic insurance. No source has a pet going to the bank.
  xp_200m:
    what: Skilling pets became 15 times as likely at 200M XP
    no_later_than: 2022-09-20
    sources: [osb2022, wikichanges]
    note: "The wiki's change logs to July 2023 have no entry for it, so it may be as old as the pets."
  wildy_singles:
    what: The Wilderness bosses were reworked
    date: 2023-01-25
    sources: [spooned_dates, wiki2023, osjs2023]
    note: "That each player has rolled since this day, and not only the top damager, is our reading."
  phoenix_200m:
    what: The 200M rule began to apply to the Phoenix
    date: 2023-06-21
    sources: [wikichanges]
  stars:
    what: Crashed stars got one base for every size
    no_later_than: 2024-01-28
    not_before: 2022-09-20
    sources: [osb2022stars, wiki2024jan, wikicalc]
  wildy_1500:
    what: "The pets of Callisto, Venenatis and Vet'ion became more likely"
    no_later_than: 2024-02-23
    not_before: 2024-01-28
    sources: [wiki2024jan, wiki2024feb, osjs2024]
    note: "It may be a correction of the wiki, and no change in the game."
  heron_harpoon:
    what: The Heron's base doubled for tuna and swordfish
    no_later_than: 2024-08-04
    not_before: 2018-06-11
    sources: [osb2018, dink2024, wikicalc, chronicle]
    note: "It may be a correction of the wiki, and no change in the game."
  quetzin_200m:
    what: The 200M rule began to apply to Quetzin
    no_later_than: 2024-10-07
    sources: [wiki2024oct, pethunter]
    note: "It is not in the wiki of July 2024, but may have held from the release."
  reclaim_free:
    what: Reclaiming became free
    date: 2025-09-10
    sources: [cache233, openrune_probita]
    note: The date is that of the first dumped build that says so.
  xp_revised:
    what: Its XP changed
    no_later_than: 2026-08-20
    not_before: 2018-04-23
    sources: [rl_xp2018, rl_xp]
    note: "It may be a correction of the calculator, and no change in the game."
  lower_levels:
    what: The level that it needs was lowered
    no_later_than: 2026-08-22
    not_before: 2017-07-17
    sources: [cache149, cache237, osb2026]
  heron_shared_spots:
    what: The Heron's base was multiplied by the kinds of fish at a spot
    no_later_than: 2026-09-02
    not_before: 2018-06-11
    sources: [osb2018, osb2026, wikicalc, chronicle]
    note: "It may be a correction of the wiki, and no change in the game."
  trawler:
    what: The Fishing Trawler's rate began to depend on contribution
    no_later_than: 2026-09-02
    not_before: 2025-04-26
    sources: [wiki2025, chronicle, pethunter]
    note: The earlier date rests on the wiki's drop line showing one figure.
  zalcano_threshold:
    what: The damage that earns a roll at Zalcano fell
    no_later_than: 2026-09-02
    not_before: 2020-11-03
    sources: [wiki2020, chronicle]
  heron_leaping:
    what: The Heron's base tripled for leaping fish
    no_later_than: 2026-10-04
    not_before: 2018-06-11
    sources: [osb2018, wikicalc]
    note: "It may be a correction of the wiki, and no change in the game."
  infernal_eel:
    what: The Heron's base rose for infernal eels
    no_later_than: 2026-10-04
    sources: [osb2026, wikicalc]
    note: The two sources may only disagree.
