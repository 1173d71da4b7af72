# Charts: Dark Dungeons Blue Edition (Schroeder and Blackball), dedicated to the public domain.

dagger:
  type: weapon
  name: Dagger
  icon: plain-dagger
  description: Quick in the hand and easy to throw. Training finds the gaps that double its damage.
  mastery: dagger
  weight: 10
  cost: 3
  effects: [rend, bonus]
  traits: [agile]
  primary: H
  chart:
    unskilled: { damage: 1d2, range: [10, 20, 30] }
    basic: { damage: 1d4, range: [10, 20, 30] }
    skilled: { damage: 1d6, range: [15, 25, 35], defence: [H, 1, 1], double: 20 }
    expert: { damage: 2d4, range: [20, 30, 45], defence: [H, 2, 2], double: 19 }
    master: { damage: 3d4, secondary: 2d4+2, range: [25, 35, 50], defence: [H, 2, 2], double: 18 }
    grandMaster: { damage: 4d4, secondary: 3d4+1, range: [30, 50, 60], defence: [H, 3, 3], double: 17 }

sword-bastard-one-handed:
  type: weapon
  name: Bastard sword (one hand)
  icon: pointy-sword
  description: A hand-and-a-half sword, held so as to leave a hand for a shield. One mastery covers [both grips](weapons/sword-bastard-two-handed).
  mastery: sword-bastard
  grip: half
  weight: 80
  cost: 15
  effects: [rend, bonus]
  traits: [parry]
  primary: H
  chart:
    unskilled: { damage: 1d3 }
    basic: { damage: 1d6+1 }
    skilled: { damage: 1d6+3, defence: [H, 1, 1] }
    expert: { damage: 1d6+5, defence: [H, 2, 2], deflect: 1 }
    master: { damage: 1d8+8, secondary: 1d6+7, defence: [H, 3, 2], deflect: 1 }
    grandMaster: { damage: 1d8+10, secondary: 1d6+8, defence: [H, 4, 3], deflect: 2 }

sword-bastard-two-handed:
  type: weapon
  name: Bastard sword (two hands)
  icon: sword-brandish
  description: A hand-and-a-half sword with both hands on the hilt. One mastery covers [both grips](weapons/sword-bastard-one-handed).
  mastery: sword-bastard
  grip: two
  weight: 80
  cost: 15
  effects: [rend, bonus]
  primary: H
  chart:
    unskilled: { damage: 1d4 }
    basic: { damage: 1d8+1 }
    skilled: { damage: 1d8+3, deflect: 1 }
    expert: { damage: 1d8+5, range: [null, null, 5], defence: [H, 1, 1], deflect: 1 }
    master: { damage: 1d10+8, secondary: 1d8+7, range: [null, null, 5], defence: [H, 2, 2], deflect: 2 }
    grandMaster: { damage: 1d12+10, secondary: 1d10+8, range: [null, 5, 10], defence: [H, 3, 2], deflect: 3 }

sword-normal:
  type: weapon
  name: Sword
  icon: broadsword
  description: The ordinary arming sword. From Skilled it deflects blows and disarms.
  mastery: sword-normal
  weight: 60
  cost: 10
  effects: [rend, bonus]
  traits: [parry]
  primary: H
  chart:
    unskilled: { damage: 1d4 }
    basic: { damage: 1d8 }
    skilled: { damage: 1d12, defence: [H, 2, 1], deflect: 1, disarm: 0 }
    expert: { damage: 2d8, range: [null, 5, 10], defence: [H, 2, 2], deflect: 2, disarm: -1 }
    master: { damage: 2d8+4, secondary: 2d6+4, range: [null, 5, 10], defence: [H, 3, 3], deflect: 2, disarm: -2 }
    grandMaster: { damage: 2d6+8, secondary: 2d4+8, range: [5, 10, 15], defence: [H, 4, 3], deflect: 3, disarm: -4 }

sword-short:
  type: weapon
  name: Short sword
  icon: gladius
  description: A blade for close quarters, and the best there is at disarming.
  mastery: sword-short
  weight: 30
  cost: 7
  effects: [rend, bonus]
  traits: [agile, parry]
  primary: H
  chart:
    unskilled: { damage: 1d3 }
    basic: { damage: 1d6 }
    skilled: { damage: 1d6+2, defence: [H, 1, 1], deflect: 1, disarm: -1 }
    expert: { damage: 1d6+4, range: [null, 10, 20], defence: [H, 2, 2], deflect: 2, disarm: -2 }
    master: { damage: 1d6+7, secondary: 1d4+7, range: [null, 10, 20], defence: [H, 2, 3], deflect: 3, disarm: -4 }
    grandMaster: { damage: 1d6+9, secondary: 1d4+9, range: [10, 20, 30], defence: [H, 3, 4], deflect: 3, disarm: -6 }

sword-two-handed:
  type: weapon
  name: Two-handed sword
  icon: two-handed-sword
  description: A sword as tall as its wielder. From Skilled its blows stun.
  mastery: sword-two-handed
  grip: two
  weight: 100
  cost: 15
  effects: [rend, bonus]
  primary: M
  chart:
    unskilled: { damage: 1d5 }
    basic: { damage: 1d10 }
    skilled: { damage: 2d6+1, deflect: 1, stun: 0 }
    expert: { damage: 2d8+2, deflect: 2, stun: 0 }
    master: { damage: 3d6+3, secondary: 2d8+3, deflect: 2, stun: 0 }
    grandMaster: { damage: 3d6+6, secondary: 3d6+2, deflect: 3, stun: 0 }
