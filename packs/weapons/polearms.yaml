# Charts: Dark Dungeons Blue Edition (Schroeder and Blackball), dedicated to the public domain.

halberd:
  type: weapon
  name: Halberd
  icon: halberd
  description: "Axe, spike and hook on one pole: it drags foes down and tears weapons from their hands."
  mastery: halberd
  grip: two
  weight: 150
  cost: 7
  effects: [bonus, rend, trip]
  traits: [reach]
  primary: H
  chart:
    unskilled: { damage: 1d5 }
    basic: { damage: 1d10, disarm: 0, hook: 0 }
    skilled: { damage: 1d10+3, defence: [H, 1, 1], disarm: 0, hook: -1 }
    expert: { damage: 1d10+5, defence: [H, 2, 1], deflect: 1, disarm: 0, hook: -2 }
    master: { damage: 1d8+10, secondary: 1d8+8, defence: [H, 2, 2], deflect: 1, disarm: 0, hook: -3 }
    grandMaster: { damage: 1d6+15, secondary: 1d6+12, defence: [H, 3, 2], deflect: 2, disarm: 0, hook: -4 }

javelin:
  type: weapon
  name: Javelin
  icon: thrown-spear
  description: A slim spear that is meant to be thrown.
  mastery: javelin
  weight: 20
  cost: 1
  primary: H
  chart:
    unskilled: { damage: 1d3, range: [30, 60, 90] }
    basic: { damage: 1d6, range: [30, 60, 90] }
    skilled: { damage: 1d6+2, range: [30, 60, 90] }
    expert: { damage: 1d6+4, range: [40, 80, 120] }
    master: { damage: 1d6+6, secondary: 1d4+6, range: [40, 80, 120] }
    grandMaster: { damage: 1d6+9, secondary: 1d4+8, range: [50, 100, 150] }

lance:
  type: weapon
  name: Lance
  icon: mounted-knight
  description: A rider's spear. After a 60-foot mounted charge it deals double damage.
  mastery: lance
  weight: 180
  cost: 10
  effects: [bonus]
  traits: [reach, set]
  primary: M
  chart:
    unskilled: { damage: 1d5, charge: true }
    basic: { damage: 1d10, charge: true }
    skilled: { damage: 1d10+3, defence: [M, 2, 1], charge: true }
    expert: { damage: 1d10+7, defence: [M, 3, 1], charge: true }
    master: { damage: 1d8+12, secondary: 1d8+10, defence: [M, 3, 2], charge: true }
    grandMaster: { damage: 1d8+16, secondary: 1d6+12, defence: [M, 4, 2], charge: true }

pike:
  type: weapon
  name: Pike
  icon: pikeman
  description: Three times the height of its bearer, and at its best braced against a charge.
  mastery: pike
  grip: two
  weight: 80
  cost: 3
  effects: [bonus]
  traits: [reach, set]
  primary: H
  chart:
    unskilled: { damage: 1d5 }
    basic: { damage: 1d10 }
    skilled: { damage: 1d12+2, defence: [H, 2, 1], deflect: 1 }
    expert: { damage: 1d12+5, defence: [H, 2, 2], deflect: 1 }
    master: { damage: 1d12+9, secondary: 1d10+8, defence: [H, 3, 2], deflect: 2 }
    grandMaster: { damage: 1d10+14, secondary: 1d8+10, defence: [H, 3, 3], deflect: 2 }

poleaxe:
  type: weapon
  name: Poleaxe
  icon: sharp-halberd
  description: An axe head at the end of a stout pole.
  mastery: poleaxe
  grip: two
  weight: 120
  cost: 5
  effects: [bonus, rend, trip]
  traits: [reach]
  primary: H
  chart:
    unskilled: { damage: 1d5 }
    basic: { damage: 1d10 }
    skilled: { damage: 1d10+3, defence: [H, 1, 1], deflect: 1 }
    expert: { damage: 1d10+6, defence: [H, 2, 1], deflect: 1 }
    master: { damage: 1d10+10, secondary: 1d10+8, defence: [H, 2, 2], deflect: 2 }
    grandMaster: { damage: 1d8+16, secondary: 1d8+12, defence: [H, 3, 2], deflect: 2 }

spear:
  type: weapon
  name: Spear
  icon: barbed-spear
  description: Thrust it, throw it or set it against a charge.
  mastery: spear
  weight: 30
  cost: 3
  effects: [bonus]
  traits: [reach, set]
  primary: A
  chart:
    unskilled: { damage: 1d3, range: [20, 40, 60] }
    basic: { damage: 1d6, range: [20, 40, 60], set: true }
    skilled: { damage: 1d6+2, range: [20, 40, 60], set: true }
    expert: { damage: 2d4+2, range: [40, 60, 75], set: true, stun: 0 }
    master: { damage: 2d4+4, range: [40, 60, 75], set: true, stun: 0 }
    grandMaster: { damage: 2d4+6, range: [60, 75, 80], set: true, stun: 0 }

trident:
  type: weapon
  name: Trident
  icon: trident
  description: Three barbed tines that can be left stuck in a foe.
  mastery: trident
  weight: 25
  cost: 5
  effects: [bonus]
  traits: [reach]
  primary: M
  chart:
    unskilled: { damage: 1d3, range: [10, 20, 30] }
    basic: { damage: 1d6, range: [10, 20, 30] }
    skilled: { damage: 1d8+1, range: [10, 20, 30], skewer: 4 }
    expert: { damage: 1d8+4, range: [20, 30, 45], skewer: 7 }
    master: { damage: 1d8+6, secondary: 1d6+6, range: [20, 30, 45], skewer: 10 }
    grandMaster: { damage: 1d6+9, secondary: 1d4+8, range: [30, 45, 60], skewer: 15 }
