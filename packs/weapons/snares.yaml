# Charts: Dark Dungeons Blue Edition (Schroeder and Blackball), dedicated to the public domain.

bolas:
  type: weapon
  name: Bolas
  icon: bolas
  description: Weights on joined cords. The best throws wrap around the throat.
  mastery: bolas
  weight: 5
  cost: 5
  primary: H
  chart:
    unskilled: { damage: 1, range: [20, 40, 60] }
    basic: { damage: 1d2, range: [20, 40, 60], strangle: 20 }
    skilled: { damage: 1d3, range: [25, 40, 60], strangle: 20, strangleSave: -1 }
    expert: { damage: 1d3+1, range: [30, 50, 70], defence: [H, 1, 1], strangle: 19, strangleSave: -2 }
    master: { damage: 1d3+2, range: [35, 50, 70], defence: [H, 2, 2], strangle: 18, strangleSave: -3 }
    grandMaster: { damage: 1d3+3, range: [40, 60, 80], defence: [H, 3, 3], strangle: 17, strangleSave: -4 }

net:
  type: weapon
  name: Net
  icon: fishing-net
  description: Weighted mesh. It deals no damage, but whoever it catches can do nothing until free.
  mastery: net
  weight: 20
  cost: 5
  primary: M
  chart:
    unskilled: { range: [10, 20, 30], entangle: 0 }
    basic: { range: [10, 20, 30], entangle: 0 }
    skilled: { range: [15, 25, 35], defence: [A, 2, 1], entangle: -1 }
    expert: { range: [20, 30, 40], defence: [A, 4, 2], entangle: -2 }
    master: { range: [25, 35, 45], defence: [A, 6, 3], entangle: -2 }
    grandMaster: { range: [30, 40, 50], defence: [A, 8, 4], entangle: -3 }

whip:
  type: weapon
  name: Whip
  icon: whip
  description: Braided hide that stings a little and entangles a lot.
  mastery: whip
  weight: 20
  cost: 5
  primary: M
  chart:
    unskilled: { damage: 1 }
    basic: { damage: 1d2, entangle: 0 }
    skilled: { damage: 1d4, defence: [M, 2, 2], entangle: -1 }
    expert: { damage: 1d4+1, defence: [M, 3, 3], entangle: -2 }
    master: { damage: 1d4+3, secondary: 1d3+2, defence: [M, 4, 3], entangle: -3 }
    grandMaster: { damage: 1d4+5, secondary: 1d3+3, defence: [M, 4, 4], entangle: -4 }
