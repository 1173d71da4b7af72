stunt.disarm:
  type: maneuver
  builtIn: stunt.disarm
  name: "Stunt: disarm"
  icon: drop-weapon
  summary: Knock the weapon from a foe's hand.
  description: &rule >-
    A [stunt](#stunt), at −8 to hit (−6 with the Fighter Bonus). The target makes a defence roll.

stunt.knock-down:
  type: maneuver
  builtIn: stunt.knock-down
  name: "Stunt: knock down"
  icon: foot-trip
  summary: Put a foe on the ground, prone.
  description: *rule

stunt.push:
  type: maneuver
  builtIn: stunt.push
  name: "Stunt: push"
  icon: push
  summary: Drive a foe back by up to your Strength score in feet.
  description: *rule

stunt.switch:
  type: maneuver
  builtIn: stunt.switch
  name: "Stunt: switch places"
  icon: body-swapping
  summary: Trade places with a foe.
  description: *rule

stunt.slip-past:
  type: maneuver
  builtIn: stunt.slip-past
  name: "Stunt: slip past"
  icon: dodging
  summary: End up in the space behind a foe.
  description: *rule

stunt.steal:
  type: maneuver
  builtIn: stunt.steal
  name: "Stunt: steal"
  icon: robber-hand
  summary: Snatch something that a foe carries in plain reach.
  description: *rule

stunt.free:
  type: maneuver
  builtIn: stunt.free
  name: "Stunt: in your own words"
  icon: talk
  summary: Describe any effect that the GM allows.
  description: *rule
