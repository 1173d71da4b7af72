/** Every built-in maneuver, in the order that menus list them. */
import { CHOICE_MANEUVERS } from "../choice/choice.ts";
import { crush, drag } from "../hand/holds.ts";
import { HAND_MANEUVERS } from "../hand/maneuvers.ts";
import { disarm } from "../mastery/disarm.ts";
import { hook } from "../mastery/hook.ts";
import { lance } from "../mastery/lance.ts";
import { set } from "../mastery/set.ts";
import { skewer } from "../mastery/skewer.ts";
import { smash } from "../mastery/smash.ts";
import { STUNTS } from "../stunt/stunt.ts";
import { sweep } from "../tactics/sweep.ts";
import { touch } from "../tactics/touch.ts";
import { backstab } from "./backstab.ts";
import type { Maneuver } from "./maneuver.ts";

const plain: Maneuver = { id: "", book: "class", combines: true };

export const MANEUVERS: ReadonlyMap<string, Maneuver> = new Map(
  [
    plain,
    backstab,
    ...CHOICE_MANEUVERS,
    disarm,
    hook,
    skewer,
    lance,
    set,
    smash,
    sweep,
    touch,
    ...HAND_MANEUVERS,
    drag,
    crush,
    ...STUNTS,
  ].map((maneuver) => [maneuver.id, maneuver]),
);
