hand.tackle:
  type: maneuver
  builtIn: hand.tackle
  name: Tackle
  icon: sprint
  summary: On 6 or more you both fall prone. Otherwise only you do.
  description: &rule >-
    A [hand-to-hand](#hand) maneuver. It needs a free hand, and rolls d20 + STR whatever the AC.

hand.plow:
  type: maneuver
  builtIn: hand.plow
  name: Plow
  icon: charging-bull
  summary: On 8 or more you drive the foe back 5 feet. Otherwise you stumble past it.
  description: *rule

hand.grapple:
  type: maneuver
  builtIn: hand.grapple
  name: Grapple
  icon: grab
  summary: On 10 or more you take hold of the foe.
  description: *rule

hand.knockback:
  type: maneuver
  builtIn: hand.knockback
  name: Knockback (hand-to-hand)
  icon: punch-blast
  summary: On 12 or more the foe goes back 5 feet, and a smaller one falls prone.
  description: *rule

hand.knockdown:
  type: maneuver
  builtIn: hand.knockdown
  name: Knockdown (hand-to-hand)
  icon: boot-kick
  summary: On 14 or more the foe falls prone.
  description: *rule

hand.drag:
  type: maneuver
  builtIn: hand.drag
  name: Drag
  icon: pull
  summary: Win a Strength contest to haul the foe that you hold 5 feet.
  description: *rule

hand.crush:
  type: maneuver
  builtIn: hand.crush
  name: Crush
  icon: fist
  summary: With both hands free, win a Strength contest to deal 1d6 + STR to the foe that you hold.
  description: *rule
