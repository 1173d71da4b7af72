# Figures: the weapon mastery article of The Keep on the Borderlands: The Webcomic, which credits the five martial
# arts to Cab Davison. A style never drops below Basic, so its Unskilled row is its Basic one.
# Boxing's Stun is that of all Striking, so its chart lists none.

boxing:
  type: weapon
  name: Boxing
  icon: boxing-glove
  description: Trained [Striking](#unarmed). A living humanoid who is hit may be stunned, and then knocked out.
  mastery: boxing
  form: striking
  primary: H
  chart:
    unskilled: &boxing { damage: 1, knockout: 0 }
    basic: *boxing
    skilled: { damage: 1d3, knockout: 0 }
    expert: { damage: 1d4+1, knockout: -1, offHand: true }
    master: { damage: 2d4, secondary: 1d4+1, knockout: -3, offHand: true }
    grandMaster: { damage: 3d4, secondary: 2d4+1, knockout: -5, offHand: true }

stone:
  type: weapon
  name: The Way of the Stone
  icon: stone-block
  description: "A [martial art](#unarmed) of patience: the strongest guard of all, and blows that make a foe late."
  mastery: stone
  form: style
  primary: H
  chart:
    unskilled: &stone { damage: 1, defence: [A, 1, 1], delay: 0 }
    basic: *stone
    skilled: { damage: 1d2, defence: [A, 3, 2], delay: -1, deflect: 1 }
    expert: { damage: 1d4, secondary: 1d3, defence: [A, 4, 3], delay: -2, deflect: 2 }
    master: { damage: 1d4+1, secondary: 1d3+1, defence: [A, 6, 4], delay: -2, deflect: 3 }
    grandMaster: { damage: 1d4+2, secondary: 1d3+2, defence: [A, 8, 5], delay: -3, deflect: 4 }

gale-wind:
  type: weapon
  name: The Gale Wind Path
  icon: whirlwind
  description: A [martial art](#unarmed) that takes away a foe's weapon and then its footing.
  mastery: gale-wind
  form: style
  primary: H
  chart:
    unskilled: &gale-wind { damage: 1d2, defence: [H, 1, 1], disarm: 0 }
    basic: *gale-wind
    skilled: { damage: 1d4, defence: [H, 2, 1], disarm: -1, hook: 0 }
    expert: { damage: 1d6, secondary: 1d5, defence: [H, 3, 2], disarm: -2, hook: -1 }
    master: { damage: 1d8+3, secondary: 1d6+3, defence: [H, 4, 3], disarm: -3, hook: -2 }
    grandMaster: { damage: 1d10+3, secondary: 1d8+3, defence: [H, 4, 4], disarm: -4, hook: -3 }

water:
  type: weapon
  name: Flow like Water
  icon: wave-strike
  description: A [martial art](#unarmed) of speed, which acts early and strikes with both hands.
  mastery: water
  form: style
  primary: M
  chart:
    unskilled: &water { damage: 1d2, defence: [M, 1, 1], initiative: 1 }
    basic: *water
    skilled: { damage: 1d3, defence: [M, 2, 1], initiative: 1, offHand: true }
    expert: { damage: 1d6, secondary: 1d4+1, defence: [M, 3, 2], initiative: 2, offHand: true }
    master: { damage: 1d6+3, secondary: 1d6, defence: [M, 4, 3], initiative: 3, offHand: true }
    grandMaster: { damage: 1d6+6, secondary: 1d5+3, defence: [M, 4, 4], initiative: 4, offHand: true }

flame:
  type: weapon
  name: The Flame and the Fury
  icon: fire-punch
  description: A [martial art](#unarmed) of all-out attack, whose blows stun and may deal double damage.
  mastery: flame
  form: style
  primary: H
  chart:
    unskilled: &flame { damage: 1d3, defence: [H, 1, 1], stun: 0 }
    basic: *flame
    skilled: { damage: 1d6, defence: [H, 1, 1], stun: -1, double: 20 }
    expert: { damage: 1d8+2, secondary: 1d6+2, defence: [H, 2, 2], stun: -2, double: 19 }
    master: { damage: 1d10+2, secondary: 1d8+2, defence: [H, 2, 3], stun: -3, double: 18 }
    grandMaster: { damage: 1d10+4, secondary: 1d8+4, defence: [H, 3, 3], stun: -4, double: 17 }

dim-mak:
  type: weapon
  name: "Dim Mak: The Way of Death"
  icon: yin-yang
  description: A [martial art](#unarmed) of nerve strikes, which knock a foe out or sap its Strength.
  mastery: dim-mak
  form: style
  primary: H
  chart:
    unskilled: &dim-mak { damage: 1d2, defence: [A, 1, 1], knockout: 0 }
    basic: *dim-mak
    skilled: { damage: 1d6, defence: [A, 2, 2], knockout: -1, drain: 1 }
    expert: { damage: 1d8, secondary: 1d6, defence: [A, 2, 2], knockout: -2, drain: 2, drainSave: -1 }
    master: { damage: 1d10, secondary: 1d8, defence: [A, 3, 3], knockout: -3, drain: 3, drainSave: -2 }
    grandMaster: { damage: 1d12, secondary: 1d10, defence: [A, 4, 4], knockout: -4, drain: 4, drainSave: -3 }
