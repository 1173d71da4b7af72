# Charts: Dark Dungeons Blue Edition (Schroeder and Blackball), dedicated to the public domain.

blowgun-large:
  type: weapon
  name: Blowgun, large
  icon: bamboo
  description: "A tube as tall as its owner. The dart does no harm by itself: a hit calls a death save, and the GM applies the poison."
  mastery: blowgun-large
  form: launcher
  grip: two
  ammo: dart
  weight: 15
  cost: 6
  primary: A
  chart:
    unskilled: { hit: -1, range: [20, 25, 30], poison: 0 }
    basic: { range: [20, 25, 30], poison: 0 }
    skilled: { range: [20, 25, 30], poison: -1 }
    expert: { range: [25, 30, 40], poison: -2 }
    master: { range: [30, 35, 40], poison: -3 }
    grandMaster: { range: [30, 40, 50], poison: -4 }

blowgun-small:
  type: weapon
  name: Blowgun, small
  icon: dart
  description: "A tube that hides in a sleeve. The dart does no harm by itself: a hit calls a death save, and the GM applies the poison."
  mastery: blowgun-small
  form: launcher
  ammo: dart
  weight: 6
  cost: 3
  primary: A
  chart:
    unskilled: { hit: -1, range: [10, 20, 30], poison: 0 }
    basic: { range: [10, 20, 30], poison: 0 }
    skilled: { range: [15, 20, 30], poison: 0 }
    expert: { range: [15, 25, 35], poison: 0 }
    master: { range: [20, 25, 35], poison: 0 }
    grandMaster: { range: [25, 30, 40], poison: 0 }

bow-long:
  type: weapon
  name: Long bow
  icon: bow-arrow
  description: A tall bow whose arrows can stagger a foe at short and medium range.
  mastery: bow-long
  form: launcher
  grip: two
  ammo: arrow
  weight: 30
  cost: 40
  primary: M
  chart:
    unskilled: { damage: 1d3, hit: -1, range: [70, 140, 210] }
    basic: { damage: 1d6, range: [70, 140, 210], delay: 0, effectRange: medium }
    skilled: { damage: 1d8+1, range: [90, 150, 220], defence: [H, 1, 1], delay: 0, effectRange: medium }
    expert: { damage: 1d10+2, range: [110, 170, 230], defence: [H, 2, 1], delay: 0, effectRange: medium }
    master:
      { damage: 3d6, secondary: 1d10+4, range: [130, 180, 240], defence: [H, 2, 2], delay: 0, effectRange: medium }
    grandMaster:
      { damage: 4d4+2, secondary: 1d10+6, range: [150, 200, 250], defence: [H, 2, 2], delay: 0, effectRange: medium }

bow-short:
  type: weapon
  name: Short bow
  icon: pocket-bow
  description: A compact bow for the saddle or a low tunnel.
  mastery: bow-short
  form: launcher
  grip: two
  ammo: arrow
  weight: 20
  cost: 25
  primary: M
  chart:
    unskilled: { damage: 1d3, hit: -1, range: [50, 100, 150] }
    basic: { damage: 1d6, range: [50, 100, 150] }
    skilled: { damage: 1d6+2, range: [60, 110, 160], defence: [H, 1, 1], delay: 0, effectRange: short }
    expert: { damage: 1d6+4, range: [80, 130, 170], defence: [H, 1, 2], delay: 0, effectRange: short }
    master: { damage: 1d8+6, secondary: 1d4+6, range: [90, 130, 180], defence: [H, 2, 2], delay: 0, effectRange: short }
    grandMaster:
      { damage: 1d10+8, secondary: 1d6+7, range: [110, 140, 190], defence: [H, 2, 2], delay: 0, effectRange: short }

crossbow-heavy:
  type: weapon
  name: Heavy crossbow
  icon: heavy-arrow
  description: A steel bow on a stock. Its bolt can stun at short and medium range.
  mastery: crossbow-heavy
  form: launcher
  grip: two
  ammo: bolt
  weight: 80
  cost: 50
  primary: H
  chart:
    unskilled: { damage: 1d4, hit: -1, range: [80, 160, 240] }
    basic: { damage: 2d4, range: [80, 160, 240] }
    skilled: { damage: 2d6, range: [90, 160, 240], defence: [M, 1, 1], stun: 0, effectRange: medium }
    expert: { damage: 2d6+2, range: [100, 170, 240], defence: [M, 2, 2], stun: 0, effectRange: medium }
    master:
      { damage: 3d6+2, secondary: 1d12+4, range: [110, 170, 240], defence: [M, 3, 2], stun: 0, effectRange: medium }
    grandMaster:
      { damage: 4d4+4, secondary: 1d10+6, range: [120, 180, 240], defence: [M, 3, 3], stun: 0, effectRange: medium }

crossbow-light:
  type: weapon
  name: Light crossbow
  icon: crossbow
  description: Spanned by hand. Its bolt can stun at short range.
  mastery: crossbow-light
  form: launcher
  grip: two
  ammo: bolt
  weight: 50
  cost: 30
  primary: H
  chart:
    unskilled: { damage: 1d3, hit: -1, range: [60, 120, 180] }
    basic: { damage: 1d6, range: [60, 120, 180] }
    skilled: { damage: 1d6+2, range: [60, 120, 180], defence: [M, 1, 1], stun: 0, effectRange: short }
    expert: { damage: 1d6+4, range: [75, 130, 180], defence: [M, 2, 2], stun: 0, effectRange: short }
    master: { damage: 1d8+6, secondary: 1d4+6, range: [75, 130, 180], defence: [M, 3, 2], stun: 0, effectRange: short }
    grandMaster:
      { damage: 1d6+7, secondary: 2d4+5, range: [90, 140, 180], defence: [M, 3, 3], stun: 0, effectRange: short }

sling:
  type: weapon
  name: Sling
  icon: sling
  description: A strap and a stone. A practised slinger can stun at short and medium range.
  mastery: sling
  form: launcher
  ammo: stone
  weight: 20
  cost: 2
  primary: H
  chart:
    unskilled: { damage: 1d2, hit: -1, range: [40, 80, 160] }
    basic: { damage: 1d4, range: [40, 80, 160] }
    skilled: { damage: 1d6, range: [40, 80, 160], defence: [H, 1, 2], stun: 0, effectRange: medium }
    expert: { damage: 2d4, range: [60, 110, 170], defence: [H, 2, 3], stun: 0, effectRange: medium }
    master: { damage: 3d4, secondary: 1d8+2, range: [60, 110, 170], defence: [H, 3, 3], stun: 0, effectRange: medium }
    grandMaster:
      { damage: 4d4, secondary: 1d10+2, range: [80, 130, 180], defence: [H, 4, 4], stun: 0, effectRange: medium }
