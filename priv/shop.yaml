# The `shop` rules. docs/reference/shop.md explains them.
format: 1
lines:
  attack: Your {pet} {verb} {target} for {damage} damage.
  own: Your companion {pet} pads silently beside you.
  others: "{owner}'s {pet} watches you with glowing eyes."
  follows: Your {pet} follows you.
  bought: You buy the {pet} for {price} gold.
  confirm: The {pet} would replace your {old}, for good. Confirm to buy it.
  released: You let your {pet} go.
  show: "{pet}: {description} It deals {percent}% of your base damage, as {type}."
  no_pet: You have no pet here.
verbs:
  slash: slashes
  blunt: batters
  pierce: stabs
  fire: scorches
  cold: chills
  poison: poisons
  shadow: drains
  holy: smites
other_verb: hits

# For a world that names no area file.
area:
  pet-templates:
    - {id: 1, name: Ash Ferret, description: It naps in cold hearths., damage-type: fire, damage-pct: 9, price: 600}
    - {id: 2, name: Tin Crab, description: One claw is a size too big., damage-type: blunt, damage-pct: 12, price: 850}
    - {id: 3, name: Hedge Owl, description: It disapproves of most things., damage-type: pierce, damage-pct: 7, price: 400}
    - {id: 4, name: Rime Moth, description: Frost grows wherever it lands., damage-type: cold, damage-pct: 5, price: 250}
    - {id: 5, name: Bog Newt, description: Wash your hands afterwards., damage-type: poison, damage-pct: 6, price: 300}
  rooms:
    - {id: 1, flags: [pet-shop]}
