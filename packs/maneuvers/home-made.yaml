sand-in-the-eyes:
  type: maneuver
  name: Sand in the eyes
  icon: dust-cloud
  summary: At −2 and for no damage. The foe saves against breath or is blinded for 1d4 rounds.
  description: A [home-made](#home-made) maneuver with a save, a condition and a duration. Copy it and change it.
  attackModifier: -2
  delivery: melee
  weaponDamage: none
  effect: { gate: save, save: breath, condition: blinded, duration: 1d4 }

pommel-strike:
  type: maneuver
  name: Pommel strike
  icon: sword-hilt
  summary: Half damage. The foe makes a Constitution check or reels back 5 feet, stunned for a round.
  description: >-
    A [home-made](#home-made) maneuver that needs a [sword](weapons/sword-normal) at Skilled, with a check, movement and
    a condition. Copy it and change it.
  delivery: melee
  weaponDamage: half
  mastery: sword-normal
  minRank: skilled
  effect: { gate: check, ability: con, condition: stunned, duration: 1, movement: push, distance: 5 }

pinning-shot:
  type: maneuver
  name: Pinning shot
  icon: arrowed
  summary: A missile at −2. The foe is pinned by its clothes, entangled, or else takes the damage.
  description: A [home-made](#home-made) maneuver that gives the target the choice. Copy it and change it.
  attackModifier: -2
  delivery: ranged
  effect: { gate: choice, condition: entangled }
