# What all rates share, and the files that list them. docs/reference/data-files.md explains the keys.
# In those files, a pet's `released` is from spooned_dates, and a rate's `since` from that, enumhist or symhist.
format: 2

# A skilling pet rolls at 1 in (base - level x level_step), on the base level: boosts do not count.
level_step: {value: 25, sources: [wikia_golem, osb2018, wiki_calc], basis: later}
xp_200m_divisor:
  value: 15
  sources: [copy_pet, osb2022]
  basis: later
  note: No source shows how the game rounds. A whole N is rounded down, as the bot does it.

include:
  - rates/agility.yaml
  - rates/bosses.yaml
  - rates/farming.yaml
  - rates/fishing.yaml
  - rates/hunter.yaml
  - rates/minigames.yaml
  - rates/mining.yaml
  - rates/raids.yaml
  - rates/runecraft.yaml
  - rates/sailing.yaml
  - rates/thieving.yaml
  - rates/woodcutting.yaml
