import type { ActorOrItem } from "./pack-schemas";
import { tokenImageOf } from "../../src/data/system";
import type { JsonObject } from "../../src/data/json";

// Foundry's CONST.TOKEN_DISPOSITIONS and CONST.TOKEN_DISPLAY_MODES.
const FRIENDLY = 1;
const NEUTRAL = 0;
const HOSTILE = -1;
const ON_HOVER = 30;
const TO_OWNER = 40;
const TO_EVERYONE = 50;

function bars(first: string | null, second: string | null): JsonObject {
  return { bar1: { attribute: first }, bar2: { attribute: second } };
}

function settingsForType({ type, system }: ActorOrItem): JsonObject {
  const bothBars = bars("grit", "resolve");
  if (type === "hero") {
    const sight = { enabled: true, range: 100 };
    return { actorLink: true, disposition: FRIENDLY, displayBars: TO_EVERYONE, sight, ...bothBars };
  }
  if (type === "mook") {
    return { actorLink: false, disposition: HOSTILE, displayBars: TO_EVERYONE, ...bars("grit", null) };
  }
  if (type === "supporting") return { actorLink: true, disposition: NEUTRAL, displayName: TO_EVERYONE, ...bothBars };
  const shownBars = system.form === "pressure" ? bars(null, null) : bothBars;
  return { actorLink: true, disposition: HOSTILE, displayBars: TO_OWNER, ...shownBars };
}

export function prototypeToken(actor: ActorOrItem): JsonObject {
  return {
    name: actor.name,
    texture: { src: tokenImageOf(actor.img) },
    lockRotation: true,
    displayName: ON_HOVER,
    ...settingsForType(actor),
    ...actor.prototypeToken,
  };
}
