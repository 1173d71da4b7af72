# Charts: Dark Dungeons Blue Edition (Schroeder and Blackball), dedicated to the public domain.

blackjack:
  type: weapon
  name: Blackjack
  icon: swap-bag
  description: A leather sleeve of lead shot, made for putting people to sleep.
  mastery: blackjack
  weight: 5
  cost: 5
  primary: H
  chart:
    unskilled: { damage: 1 }
    basic: { damage: 1d2, knockout: 0 }
    skilled: { damage: 2d2, knockout: -1 }
    expert: { damage: 1d4+1, knockout: -2 }
    master: { damage: 1d4+3, secondary: 1d6+1, knockout: -3 }
    grandMaster: { damage: 1d4+5, secondary: 1d6+2, knockout: -4 }

cestus:
  type: weapon
  name: Cestus
  icon: brass-knuckles
  description: A studded wrap for the fist. With any training, one on each hand costs no off-hand penalty.
  mastery: cestus
  weight: 10
  cost: 5
  primary: H
  chart:
    unskilled: { damage: 1 }
    basic: { damage: 1d3, offHand: true }
    skilled: { damage: 1d4+1, offHand: true }
    expert: { damage: 2d4, offHand: true }
    master: { damage: 2d4, secondary: 1d4+3, offHand: true }
    grandMaster: { damage: 3d4, secondary: 2d4+3, offHand: true }

club:
  type: weapon
  name: Club
  icon: wood-club
  description: A length of hard wood, and a surprisingly good guard once you know it.
  mastery: club
  weight: 50
  cost: 3
  effects: [knockback, bonus]
  traits: [parry]
  primary: M
  chart:
    unskilled: { damage: 1d2 }
    basic: { damage: 1d4 }
    skilled: { damage: 1d6+1, defence: [A, 1, 2], deflect: 1 }
    expert: { damage: 1d6+3, range: [null, 15, 25], defence: [A, 2, 2], deflect: 1 }
    master: { damage: 1d6+5, secondary: 1d4+5, range: [null, 15, 25], defence: [A, 3, 3], deflect: 2 }
    grandMaster: { damage: 1d6+6, secondary: 1d4+6, range: [10, 25, 40], defence: [A, 4, 4], deflect: 2 }

hammer-throwing:
  type: weapon
  name: Throwing hammer
  icon: flat-hammer
  description: Short in the haft and balanced for flight.
  mastery: hammer-throwing
  weight: 25
  cost: 4
  effects: [knockback, rend]
  traits: [parry]
  primary: M
  chart:
    unskilled: { damage: 1d2, range: [10, 20, 30] }
    basic: { damage: 1d4, range: [10, 20, 30] }
    skilled: { damage: 1d4+2, range: [10, 20, 30], defence: [M, 1, 2], stun: 0, effectRange: medium }
    expert: { damage: 1d6+2, range: [20, 30, 45], defence: [M, 2, 3], stun: 0, effectRange: medium }
    master: { damage: 1d6+4, secondary: 1d4+4, range: [20, 40, 45], defence: [M, 3, 4], stun: 0, effectRange: medium }
    grandMaster:
      { damage: 1d6+6, secondary: 1d4+6, range: [30, 50, 60], defence: [M, 4, 5], stun: 0, effectRange: medium }

hammer-war:
  type: weapon
  name: War hammer
  icon: warhammer
  description: A small, heavy head that cares little for plate.
  mastery: hammer-war
  weight: 50
  cost: 5
  effects: [knockback, rend]
  traits: [parry]
  primary: M
  chart:
    unskilled: { damage: 1d3 }
    basic: { damage: 1d6 }
    skilled: { damage: 1d6+2, defence: [H, 2, 2] }
    expert: { damage: 1d8+2, range: [null, 10, 20], defence: [H, 3, 3] }
    master: { damage: 1d8+5, secondary: 1d6+4, range: [null, 10, 20], defence: [H, 4, 3] }
    grandMaster: { damage: 1d8+7, secondary: 1d6+7, range: [10, 20, 30], defence: [H, 5, 4] }

mace:
  type: weapon
  name: Mace
  icon: flanged-mace
  description: An iron head on a short haft, equally good against every kind of foe.
  mastery: mace
  weight: 30
  cost: 5
  effects: [knockback, bonus]
  traits: [parry]
  primary: A
  chart: &mace
    unskilled: { damage: 1d3 }
    basic: { damage: 1d6 }
    skilled: { damage: 2d4, defence: [H, 1, 1] }
    expert: { damage: 2d4+2, range: [null, 10, 20], defence: [H, 2, 2] }
    master: { damage: 2d4+4, range: [null, 10, 20], defence: [H, 3, 3] }
    grandMaster: { damage: 2d4+6, range: [10, 20, 30], defence: [H, 4, 3] }

flail:
  type: weapon
  name: Flail
  icon: flail
  description: A head on a chain, which swings around the edge of a shield. It has the mace's chart and a mastery of its own.
  mastery: flail
  weight: 50
  cost: 8
  effects: [knockback, trip]
  traits: [no-shield]
  primary: A
  chart: *mace

staff:
  type: weapon
  name: Staff
  icon: bo
  description: Six feet of ash. No other weapon deflects so many blows.
  mastery: staff
  grip: two
  weight: 40
  cost: 5
  effects: [knockback, bonus]
  primary: A
  chart:
    unskilled: { damage: 1d3 }
    basic: { damage: 1d6 }
    skilled: { damage: 1d6+2, defence: [A, 1, 2], deflect: 1 }
    expert: { damage: 1d8+2, defence: [A, 2, 3], deflect: 2 }
    master: { damage: 1d8+5, defence: [A, 3, 3], deflect: 3 }
    grandMaster: { damage: 1d8+7, defence: [A, 4, 4], deflect: 4 }
