tactics.sweep:
  type: maneuver
  builtIn: tactics.sweep
  name: Sweep
  icon: sword-spin
  summary: After moving 10 feet, swing a big weapon at up to three foes for half damage.
  description: &rule >-
    Part of [tactics](#tactics).

tactics.touch:
  type: maneuver
  builtIn: tactics.touch
  name: Touch attack
  icon: glowing-hands
  summary: Deal no damage, but count a blocked roll as a hit.
  description: *rule
