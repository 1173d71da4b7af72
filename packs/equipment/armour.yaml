leather:
  type: armour
  name: Leather armour
  icon: leather-armor
  description: Boiled hide, light and quiet.
  bonus: 2
  weight: 200
  cost: 20

scale:
  type: armour
  name: Scale mail
  icon: scale-mail
  description: Small plates sewn in rows to a leather coat.
  bonus: 3
  weight: 300
  cost: 30

chain:
  type: armour
  name: Chain mail
  icon: mail-shirt
  description: A shirt of riveted rings over padding.
  bonus: 4
  weight: 400
  cost: 40

banded:
  type: armour
  name: Banded mail
  icon: lamellar
  description: Overlapping strips of iron on a backing of mail.
  bonus: 5
  weight: 450
  cost: 50

plate:
  type: armour
  name: Plate mail
  icon: breastplate
  description: Shaped steel, with mail at the joints.
  bonus: 6
  weight: 500
  cost: 60

shield:
  type: armour
  name: Shield
  icon: round-shield
  description: Planks and a boss. It takes the damage of a [Shield parry](#mastery), and breaks at 0 hit points.
  kind: shield
  bonus: 1
  weight: 100
  cost: 10

shield-iron:
  type: armour
  name: Iron-bound shield
  icon: bordered-shield
  description: No better at turning a blow than a [common shield](equipment/shield), but it outlasts one in a Shield parry.
  kind: shield
  bonus: 1
  hp: 25
  weight: 150
  cost: 25
