choice.disarm:
  type: maneuver
  builtIn: choice.disarm
  name: Disarm
  icon: drop-weapon
  summary: Knock the weapon from a foe's hand.
  description: &rule >-
    A [choice maneuver](#choice). On a hit the target accepts the effect or takes the damage.

choice.knock-down:
  type: maneuver
  builtIn: choice.knock-down
  name: Knock down
  icon: foot-trip
  summary: Put a foe on the ground, prone.
  description: *rule

choice.push:
  type: maneuver
  builtIn: choice.push
  name: Push
  icon: push
  summary: Drive a foe back by up to your Strength score in feet.
  description: *rule

choice.switch:
  type: maneuver
  builtIn: choice.switch
  name: Switch places
  icon: body-swapping
  summary: Trade places with a foe.
  description: *rule

choice.slip-past:
  type: maneuver
  builtIn: choice.slip-past
  name: Slip past
  icon: dodging
  summary: End up in the space behind a foe.
  description: *rule

choice.steal:
  type: maneuver
  builtIn: choice.steal
  name: Steal
  icon: robber-hand
  summary: Snatch something that a foe carries in plain reach.
  description: *rule

choice.free:
  type: maneuver
  builtIn: choice.free
  name: In your own words
  icon: talk
  summary: Describe any effect that the GM allows.
  description: *rule
