# Weight (in coins) and cost (in gold pieces) are for one of each.

arrows:
  type: gear
  name: Arrows
  icon: quiver
  description: For a short or long bow. Each shot spends one.
  quantity: 20
  ammo: arrow
  weight: 0.5
  cost: 0.25

quarrels:
  type: gear
  name: Quarrels
  icon: arrow-cluster
  description: Bolts for a light or heavy crossbow. Each shot spends one.
  quantity: 20
  ammo: bolt
  weight: 0.5
  cost: 0.5

stones:
  type: gear
  name: Sling stones
  icon: stone-pile
  description: Smooth and evenly matched. Each shot spends one.
  quantity: 20
  ammo: stone
  weight: 1
  cost: 0.05

darts:
  type: gear
  name: Blowgun darts
  icon: dart
  description: Needles tufted with down. Each shot spends one.
  quantity: 5
  ammo: dart
  weight: 0.2
  cost: 0.2
