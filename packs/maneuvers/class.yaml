class.backstab:
  type: maneuver
  builtIn: class.backstab
  name: Backstab
  icon: backstab
  summary: From behind, or on an unaware foe, a melee attack at +4 for double damage.
  description: A [thief's](classes/thief) maneuver. See [Characters](#characters).
