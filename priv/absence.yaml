# Absence and scripts, under every rule set. docs/reference/absence.md explains them.
format: 1
# A world's `pet_types` override these.
defaults:
  act_chance: 10
  while_missing: [recall]  # ours
lines:
  no_pet: You have no pet here.
  not_here: "{pet} is not here."
  look: You look at {pet}.
