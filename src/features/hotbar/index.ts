import { isJsonObject } from "../../data/json";
import { actorAt, create } from "../../platform/foundry/documents";
import { localize } from "../../platform/foundry/localize";
import { warn } from "../../platform/foundry/notifications";
import { characterOf } from "../../platform/world/table";
import { skillName } from "../../ui/format/labels";
import { isSkillDrag, type SkillDrag } from "./skill-drag";

interface Shortcut {
  actor: Actor;
  /** The call of `game.system.api` that the macro makes, and its second argument. */
  call: "openRoll" | "openKnack";
  argument: string;
  label: string;
}

async function makeMacro({ actor, call, argument, label }: Shortcut, slot: number): Promise<void> {
  if (!game.user.can("MACRO_SCRIPT")) return warn(localize("Refusal.noScriptMacros"));
  const command = `await game.system.api.${call}(await fromUuid(${JSON.stringify(actor.uuid)}), ${JSON.stringify(argument)});`;
  const name = localize("Macro.name", { name: actor.name, skill: label });
  const macro =
    game.macros.find((existing) => existing.command === command && existing.isAuthor) ??
    (await create(Macro.implementation, { name, type: "script", img: actor.img, command }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

function dropSkill({ actorUuid, skill }: SkillDrag, slot: number): void {
  const actor = actorAt(actorUuid);
  if (actor) void makeMacro({ actor, call: "openRoll", argument: skill, label: skillName(skill) }, slot);
  else warn(localize("Refusal.characterGone"));
}

/** Undefined unless it is a Knack that a character in the world has. */
function knackShortcut(data: unknown): Shortcut | undefined {
  const uuid = isJsonObject(data) && data.type === "Item" ? String(data.uuid) : "";
  const [, actorUuid = "", id = ""] = /^(.+)\.Item\.(\w+)$/.exec(uuid) ?? [];
  const actor = actorAt(actorUuid);
  const knack = characterOf(actor)?.knacks.find((each) => each.id === id);
  return actor && knack && { actor, call: "openKnack", argument: id, label: knack.name };
}

export function registerHotbar(): void {
  Hooks.on("hotbarDrop", (_bar, data, slot) => {
    const knack = knackShortcut(data);
    if (knack) void makeMacro(knack, Number(slot));
    else if (isSkillDrag(data)) dropSkill(data, Number(slot));
    else return true;
    return false;
  });
}
