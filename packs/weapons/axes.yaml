# Charts: Dark Dungeons Blue Edition (Schroeder and Blackball), dedicated to the public domain.

axe-battle:
  type: weapon
  name: Battle axe
  icon: battle-axe
  description: A broad blade on a long haft. Trained hands use its weight to throw a foe off its stride.
  mastery: axe-battle
  grip: two
  weight: 60
  cost: 7
  effects: [rend, trip]
  primary: M
  chart:
    unskilled: { damage: 1d4 }
    basic: { damage: 1d8 }
    skilled: { damage: 1d8+2, defence: [M, 2, 2], delay: 0 }
    expert: { damage: 1d8+4, range: [null, 5, 10], defence: [M, 3, 2], delay: 0 }
    master: { damage: 1d8+8, secondary: 1d8+6, range: [null, 5, 10], defence: [M, 3, 3], delay: 0, stun: 0 }
    grandMaster: { damage: 1d10+10, secondary: 1d8+8, range: [5, 10, 15], defence: [M, 4, 4], delay: 0, stun: 0 }

axe-hand:
  type: weapon
  name: Hand axe
  icon: wood-axe
  description: Light enough to throw, and as useful on firewood as on goblins.
  mastery: axe-hand
  weight: 30
  cost: 4
  effects: [rend, trip]
  traits: [parry]
  primary: M
  chart:
    unskilled: { damage: 1d3, range: [10, 20, 30] }
    basic: { damage: 1d6, range: [10, 20, 30] }
    skilled: { damage: 1d6+2, range: [15, 25, 35], defence: [M, 1, 1] }
    expert: { damage: 1d6+3, range: [25, 35, 45], defence: [M, 2, 2] }
    master: { damage: 2d4+4, secondary: 1d6+4, range: [30, 40, 50], defence: [M, 3, 3] }
    grandMaster: { damage: 2d4+7, secondary: 1d6+6, range: [40, 50, 60], defence: [M, 3, 3] }
