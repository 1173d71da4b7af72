mastery.disarm:
  type: maneuver
  builtIn: mastery.disarm
  name: Disarm (mastery)
  icon: sword-break
  summary: Deal no damage. The victim makes a Dexterity check or drops its weapon.
  description: &rule >-
    Part of [weapon mastery](#mastery). It is declared before initiative.

mastery.hook:
  type: maneuver
  builtIn: mastery.hook
  name: Hook
  icon: meat-hook
  summary: Deal minimum damage. The victim saves against paralysis or falls prone.
  description: *rule

mastery.skewer:
  type: maneuver
  builtIn: mastery.skewer
  name: Skewer
  icon: pierced-body
  summary: Leave the weapon stuck in a weak enough foe, for 1d6 damage a round.
  description: *rule

mastery.lance:
  type: maneuver
  builtIn: mastery.lance
  name: Lance attack
  icon: cavalry
  summary: Double damage after a mounted charge of 60 feet.
  description: *rule

mastery.set:
  type: maneuver
  builtIn: mastery.set
  name: Set against a charge
  icon: spears
  summary: Strike a charging foe first, for double damage.
  description: *rule

mastery.smash:
  type: maneuver
  builtIn: mastery.smash
  name: Smash
  icon: hammer-drop
  summary: Act last at −5 to hit, and add your whole Strength score to damage.
  description: *rule

mastery.parry:
  type: maneuver
  builtIn: mastery.parry
  name: Parry
  icon: sword-clash
  summary: Make no attack. Melee attacks on you are at −4.
  description: *rule

mastery.shield-parry:
  type: maneuver
  builtIn: mastery.shield-parry
  name: Shield parry
  icon: shield-reflect
  summary: Make no attack. Your AC is 2 better and your shield takes the damage.
  description: *rule

mastery.withdraw:
  type: maneuver
  builtIn: mastery.withdraw
  name: Fighting withdrawal
  icon: return-arrow
  summary: Back off 5 feet, and strike first at a foe who follows.
  description: *rule

mastery.retreat:
  type: maneuver
  builtIn: mastery.retreat
  name: Retreat
  icon: run
  summary: Run from melee, without your shield and at +2 to be hit.
  description: *rule

mastery.opportunity-fire:
  type: maneuver
  builtIn: mastery.opportunity-fire
  name: Opportunity fire
  icon: striking-arrows
  summary: Stand still and make one extra missile attack.
  description: *rule
