import type { Preset } from "../rules/engine/switches";
import { ABSENT } from "./absent/rule";
import { APPROACH_ORDER } from "./approach-order/rule";
import { CASH } from "./cash/key";
import { COMPELS } from "./compels/rule";
import { CONCEDING } from "./conceding/rule";
import { DICE_POOL } from "./dice-pool/rule";
import { EXPLOSIVES } from "./explosives/key";
import { PRIMARY_WEAPON } from "./primary-weapon/key";
import { SCALE } from "./scale/rule";
import { SKILL_LISTS } from "./skill-lists/rule";
import { STANDOFF } from "./standoff/key";
import { STORY } from "./story/rule";
import { STRESS } from "./stress/rule";
import { WEAPONS } from "./weapons/rule";
import { WOUNDS } from "./wounds/rule";

/** Each lists everything that it switches on. Its label is `FM.House.Preset.<name>`. */
export const PRESETS: Record<string, Preset> = {
  byTheBook: {},
  firstSession: { firstSession: {} },
  gritty: { [WEAPONS.id]: {}, [STRESS.id]: {}, [WOUNDS.id]: {}, [CONCEDING.id]: {}, [COMPELS.id]: {} },
  caper: {
    [SKILL_LISTS.id]: { list: "caper" },
    [COMPELS.id]: {},
    [ABSENT.id]: {},
    [CASH.id]: {},
    [PRIMARY_WEAPON.id]: {},
    [EXPLOSIVES.id]: {},
    [STANDOFF.id]: {},
    [STORY.id]: {},
  },
  mech: {
    [SKILL_LISTS.id]: { list: "mech" },
    [DICE_POOL.id]: {},
    [APPROACH_ORDER.id]: {},
    [SCALE.id]: { gives: "both" },
  },
};
