// Every difference between Foundry V13 and V14 that this system meets is handled here.
import type { JsonObject } from "../../data/json";
import { readSetting } from "../../data/settings/setting";

export const PRIVACIES = ["public", "gm", "blind", "self"] as const;
export type Privacy = (typeof PRIVACIES)[number];

/** The roll mode that this user has chosen under the chat log. V14's "in character" is public. */
export function chosenPrivacy(): Privacy {
  // V14 still has a rollMode setting, but it can read null there, which would make a private roll public.
  const mode = readSetting("core", game.release.generation < 14 ? "rollMode" : "messageMode");
  return PRIVACIES.find((privacy) => mode === privacy || mode === `${privacy}roll`) ?? "public";
}

export function scenesHaveLevels(): boolean {
  return game.release.generation >= 14;
}

/** The fields that put a new token on the level that is in view. Only V14 has levels. */
export function onViewedLevel(): { level?: string; elevation?: number } {
  // V13's types do not know of levels.
  const level = "level" in canvas && (canvas.level as { id: string; elevation: { bottom: number } } | null);
  if (!level) return {};
  return { level: level.id, elevation: Number.isFinite(level.elevation.bottom) ? level.elevation.bottom : 0 };
}

/** The same, for a scene that need not be in view. */
export function onFirstLevel(scene: Scene): { level?: string } {
  // V13's types do not know of levels.
  const { initialLevel } = scene.toObject() as { initialLevel?: string | null };
  return initialLevel ? { level: initialLevel } : {};
}

/** The part of an update that replaces an object, where Foundry would merge into it. */
export function replacing(key: string, value: JsonObject): JsonObject {
  // V13's types do not know of this global.
  return game.release.generation < 14 ? { [`==${key}`]: value } : { [key]: Reflect.get(globalThis, "_replace")(value) };
}
