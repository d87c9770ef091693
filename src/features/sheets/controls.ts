// What a sheet's buttons do, beyond rolling.
import { HorrorData } from "../../data/actors/opposition";
import { modelOf } from "../../data/model";
import { update } from "../../platform/foundry/documents";
import { localize } from "../../platform/foundry/localize";
import { warn } from "../../platform/foundry/notifications";
import { send } from "../../platform/referee";
import { enqueue } from "../../platform/referee/queue";
import { characterOf, skillList } from "../../platform/world/table";
import { castingKnackOf } from "../../rules/commands/knacks";
import type { Command } from "../../rules/model/command";
import type { Control, Handlers } from "../../ui/apps/control-types";
import { confirm } from "../../ui/apps/dialogs";
import { askForTextThenSend } from "../../ui/apps/form-window";
import { useSheetTool } from "../../ui/apps/sheet-tools";
import { pressBlockButton } from "../../ui/blocks/presses";
import { checkPlayable, startRoll } from "../../ui/roll-panel";
import { draftKey } from "../../ui/roll-panel/declaration";
import { assignHero } from "../party/ownership";
import { rollPressure } from "../pressure/roll";

async function useKnack(actor: Actor, id: string): Promise<unknown> {
  const knack = characterOf(actor)?.knacks.find((known) => known.id === id);
  if (knack?.shape === "bonus") {
    if (!skillList().skills.includes(knack.skill))
      return warn(localize("Refusal.knackHasNoSkill", { knack: knack.name }));
    return startRoll(actor, knack.skill, false, { draft: { [draftKey("knack", actor.uuid)]: id } });
  }
  const command = (question = ""): Command => ({ type: "useKnack", actor: actor.uuid, knack: id, question });
  if (!knack?.question) return send(command());
  const submitLabel = localize(knack.shape === "spend" ? "Facts.askForChip" : "Facts.ask");
  return askForTextThenSend(
    { title: knack.name, label: localize("Facts.question"), note: localize("Knack.question.hint"), submitLabel },
    command,
  );
}

function workRitual(actor: Actor): Promise<unknown> {
  const character = characterOf(actor);
  const knack = character && castingKnackOf(character);
  return knack ? useKnack(actor, knack.id) : send({ type: "workRitual", actor: actor.uuid });
}

async function clearWound(actor: Actor, id: string): Promise<void> {
  const wound = actor.items.get(id);
  const title = localize("Wound.clear", { name: wound?.name ?? "" });
  if (!game.user.isGM) warn(localize("Refusal.gmOnly"));
  else if (
    wound &&
    (await confirm({
      title,
      lines: [localize("Wound.askClear", { name: wound.name })],
      yes: localize("Wound.clearIt"),
    }))
  )
    await wound.delete();
}

/** In turn, so that a second tick reads the list that the first one wrote. */
function setPresence(pressure: Actor, { value: hero, checked }: Control): Promise<unknown> {
  return enqueue(() => {
    const others = modelOf(pressure, HorrorData)?.absent.filter((uuid) => uuid !== hero) ?? [];
    return update(pressure, { system: { absent: checked ? others : [...others, hero] } });
  });
}

export function sheetControls(actor: Actor): Handlers {
  const inPlay = (deed: (control: Control) => unknown) => (control: Control) => checkPlayable(actor) && deed(control);
  return {
    useKnack: inPlay(({ data }) => useKnack(actor, data.knack ?? "")),
    workRitual: inPlay(() => workRitual(actor)),
    fullDefense: inPlay(() => send({ type: "fullDefense", actor: actor.uuid })),

    removeSetup: ({ data }) => send({ type: "removeSetup", actor: actor.uuid, setup: data.setup ?? "" }),
    clearWound: ({ data }) => clearWound(actor, data.wound ?? ""),
    rollPressure: inPlay(() => rollPressure(actor.uuid)),
    togglePresence: (control) => setPresence(actor, control),
    tool: ({ data }) => useSheetTool(data.tool, actor),
    // Saved one at a time, so that a skill which only borrows its rating goes on borrowing it.
    rate: ({ data, value }) => update(actor, { system: { skills: { [data.skill ?? ""]: Number(value) } } }),
    house: (control) => pressBlockButton(control),
    handTo: ({ value }) => assignHero(actor, value),
  };
}
