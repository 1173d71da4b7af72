# Figures: Dark Dungeons Blue Edition (Schroeder and Blackball), dedicated to the public domain.

fighter:
  type: class
  name: Fighter
  icon: friendly/visored-helm
  description: A soldier by trade, with the best attack bonus and the most weapon choices. Learns [Smash and Parry](#mastery) at level 9, and gains an extra attack at 12, 24 and 36.
  key: fighter
  prime: [str]
  fighterBonus: true
  smashParryLevel: 9
  extraAttackLevels: [12, 24, 36]
  startingChoices: 4
  choiceLevels: [3, 6, 9, 11, 15, 19, 23, 27, 30, 33, 36]
  levels:
    - { xp: 0, hd: 1d8, attack: 0, saves: [12, 13, 14, 15, 16] }
    - { xp: 2000, hd: 2d8, attack: 0, saves: [12, 13, 14, 15, 16] }
    - { xp: 4000, hd: 3d8, attack: 1, saves: [11, 12, 13, 14, 15] }
    - { xp: 8000, hd: 4d8, attack: 1, saves: [11, 12, 13, 14, 15] }
    - { xp: 16000, hd: 5d8, attack: 2, saves: [10, 11, 12, 13, 14] }
    - { xp: 32000, hd: 6d8, attack: 3, saves: [9, 10, 11, 12, 13] }
    - { xp: 64000, hd: 7d8, attack: 3, saves: [9, 10, 11, 12, 13] }
    - { xp: 120000, hd: 8d8, attack: 4, saves: [8, 9, 10, 11, 12] }
    - { xp: 240000, hd: 9d8, attack: 5, saves: [7, 8, 9, 10, 11] }
    - { xp: 360000, hd: 9d8+2, attack: 5, saves: [7, 8, 9, 10, 11] }
    - { xp: 480000, hd: 9d8+4, attack: 6, saves: [6, 7, 8, 9, 10] }
    - { xp: 600000, hd: 9d8+6, attack: 7, saves: [6, 7, 8, 9, 10] }
    - { xp: 720000, hd: 9d8+8, attack: 7, saves: [6, 6, 7, 8, 9] }
    - { xp: 840000, hd: 9d8+10, attack: 8, saves: [6, 6, 7, 8, 9] }
    - { xp: 960000, hd: 9d8+12, attack: 9, saves: [6, 6, 7, 8, 9] }
    - { xp: 1080000, hd: 9d8+14, attack: 9, saves: [5, 6, 6, 7, 8] }
    - { xp: 1200000, hd: 9d8+16, attack: 10, saves: [5, 6, 6, 7, 8] }
    - { xp: 1320000, hd: 9d8+18, attack: 11, saves: [5, 6, 6, 7, 8] }
    - { xp: 1440000, hd: 9d8+20, attack: 11, saves: [5, 5, 6, 6, 7] }
    - { xp: 1560000, hd: 9d8+22, attack: 12, saves: [5, 5, 6, 6, 7] }
    - { xp: 1680000, hd: 9d8+24, attack: 13, saves: [5, 5, 6, 6, 7] }
    - { xp: 1800000, hd: 9d8+26, attack: 13, saves: [4, 5, 5, 5, 6] }
    - { xp: 1920000, hd: 9d8+28, attack: 14, saves: [4, 5, 5, 5, 6] }
    - { xp: 2040000, hd: 9d8+30, attack: 15, saves: [4, 5, 5, 5, 6] }
    - { xp: 2160000, hd: 9d8+32, attack: 15, saves: [4, 4, 5, 4, 5] }
    - { xp: 2280000, hd: 9d8+34, attack: 16, saves: [4, 4, 5, 4, 5] }
    - { xp: 2400000, hd: 9d8+36, attack: 17, saves: [4, 4, 5, 4, 5] }
    - { xp: 2520000, hd: 9d8+38, attack: 17, saves: [3, 4, 4, 3, 4] }
    - { xp: 2640000, hd: 9d8+40, attack: 18, saves: [3, 4, 4, 3, 4] }
    - { xp: 2760000, hd: 9d8+42, attack: 19, saves: [3, 4, 4, 3, 4] }
    - { xp: 2880000, hd: 9d8+44, attack: 19, saves: [3, 3, 3, 2, 3] }
    - { xp: 3000000, hd: 9d8+46, attack: 20, saves: [3, 3, 3, 2, 3] }
    - { xp: 3120000, hd: 9d8+48, attack: 21, saves: [3, 3, 3, 2, 3] }
    - { xp: 3240000, hd: 9d8+50, attack: 21, saves: [2, 2, 2, 2, 2] }
    - { xp: 3360000, hd: 9d8+52, attack: 22, saves: [2, 2, 2, 2, 2] }
    - { xp: 3480000, hd: 9d8+54, attack: 22, saves: [2, 2, 2, 2, 2] }
