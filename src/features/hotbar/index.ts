import { actorAt, create } from "../../platform/foundry/documents";
import { localize } from "../../platform/foundry/localize";
import { warn } from "../../platform/foundry/notifications";
import { skillName } from "../../ui/format/labels";
import { isSkillDrag, type SkillDrag } from "./skill-drag";

async function makeSkillMacro({ actorUuid, skill }: SkillDrag, slot: number): Promise<void> {
  const actor = actorAt(actorUuid);
  if (!actor) return warn(localize("Refusal.characterGone"));
  if (!game.user.can("MACRO_SCRIPT")) return warn(localize("Refusal.noScriptMacros"));
  const command = `await game.system.api.openRoll(await fromUuid(${JSON.stringify(actorUuid)}), ${JSON.stringify(skill)});`;
  const name = localize("Macro.name", { name: actor.name, skill: skillName(skill) });
  const macro =
    game.macros.find((existing) => existing.command === command && existing.isAuthor) ??
    (await create(Macro.implementation, { name, type: "script", img: actor.img, command }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

export function registerHotbar(): void {
  Hooks.on("hotbarDrop", (_bar, data, slot) => {
    if (!isSkillDrag(data)) return true;
    void makeSkillMacro(data, Number(slot));
    return false;
  });
}
