/** The keys of core's language file that a system may use, as draw-steel's templates do. The wording is ours. */
export const CORE_STRINGS = {
  COMBAT: {
    Begin: "Begin Combat",
    End: "End Combat",
    InitiativeRoll: "Roll Initiative",
    PanToCombatant: "Find Token",
    PingCombatant: "Ping Token",
    RoundNext: "Next Round",
    RoundPrev: "Previous Round",
    ToggleDead: "Mark Defeated",
    ToggleVis: "Toggle Visibility",
    TurnEnd: "End Turn",
    TurnNext: "Next Turn",
    TurnPrev: "Previous Turn",
  },
};
