// What a sheet's buttons do, beyond rolling.
import { HorrorData } from "../../data/actors/opposition";
import { modelOf } from "../../data/model";
import { update } from "../../platform/documents";
import { handTo } from "../../platform/handing-over";
import { objection } from "../../platform/objection";
import { inTurn } from "../../platform/queue";
import { send } from "../../platform/referee";
import { characterOf, skillList } from "../../platform/table";
import { say, sayRefusal, warn } from "../../platform/words";
import { castingKnackOf } from "../../rules/commands/knacks";
import type { Command } from "../../rules/decide";
import type { Control, Handlers } from "../../ui/controls";
import { draftKey } from "../../ui/declaring";
import { confirm } from "../../ui/dialogs";
import { askForText, type TextRequest } from "../../ui/form-window";
import { house } from "../../ui/house-parts";
import { rollPressure } from "../../ui/pressure";
import { playable, startRoll } from "../../ui/roll-panel";
import { useSheetTool } from "../../ui/sheet-tools";

/** Says at once if the command would be refused, rather than after the words have been typed. */
async function askThenSend(request: Omit<TextRequest, "submit">, command: (text: string) => Command): Promise<void> {
  const refusal = objection(command("?"));
  if (refusal) warn(sayRefusal(refusal));
  else await askForText({ ...request, submit: (text) => send(command(text)) });
}

async function useKnack(actor: Actor, id: string): Promise<unknown> {
  const knack = characterOf(actor)?.knacks.find((known) => known.id === id);
  if (knack?.shape === "bonus") {
    if (!skillList().skills.includes(knack.skill)) return warn(say("Refusal.knackHasNoSkill", { knack: knack.name }));
    return startRoll(actor, knack.skill, false, { draft: { [draftKey("knack", actor.uuid)]: id } });
  }
  const command = (question = ""): Command => ({ type: "useKnack", actor: actor.uuid, knack: id, question });
  if (!knack?.question) return send(command());
  const submitLabel = say(knack.shape === "spend" ? "Facts.askForChip" : "Facts.ask");
  return askThenSend(
    { title: knack.name, label: say("Facts.question"), note: say("Knack.question.hint"), submitLabel },
    command,
  );
}

function workRitual(actor: Actor): Promise<unknown> {
  const character = characterOf(actor);
  const knack = character && castingKnackOf(character);
  return knack ? useKnack(actor, knack.id) : send({ type: "workRitual", actor: actor.uuid });
}

function concede({ uuid }: Actor): Promise<void> {
  const request = {
    title: say("Concede.button"),
    label: say("Concede.label"),
    note: say("Concede.rule"),
    submitLabel: say("Concede.ask"),
  };
  return askThenSend(request, (terms) => ({ type: "concede", actor: uuid, terms }));
}

async function clearWound(actor: Actor, id: string): Promise<void> {
  const wound = actor.items.get(id);
  const title = say("Wound.clear", { name: wound?.name ?? "" });
  if (!game.user.isGM) warn(say("Refusal.gmOnly"));
  else if (
    wound &&
    (await confirm({ title, lines: [say("Wound.askClear", { name: wound.name })], yes: say("Wound.clearIt") }))
  )
    await wound.delete();
}

/** In turn, so that a second tick reads the list that the first one wrote. */
function setPresence(pressure: Actor, { value: hero, checked }: Control): Promise<unknown> {
  return inTurn(() => {
    const others = modelOf(pressure, HorrorData)?.absent.filter((uuid) => uuid !== hero) ?? [];
    return update(pressure, { system: { absent: checked ? others : [...others, hero] } });
  });
}

export function deedsOf(actor: Actor): Handlers {
  const inPlay = (deed: (control: Control) => unknown) => (control: Control) => playable(actor) && deed(control);
  return {
    useKnack: inPlay(({ data }) => useKnack(actor, data.knack ?? "")),
    workRitual: inPlay(() => workRitual(actor)),
    fullDefense: inPlay(() => send({ type: "fullDefense", actor: actor.uuid })),
    concede: inPlay(() => concede(actor)),
    removeSetup: ({ data }) => send({ type: "removeSetup", actor: actor.uuid, setup: data.setup ?? "" }),
    clearWound: ({ data }) => clearWound(actor, data.wound ?? ""),
    rollPressure: inPlay(() => rollPressure(actor.uuid)),
    togglePresence: (control) => setPresence(actor, control),
    tool: ({ data }) => useSheetTool(data.tool, actor),
    // Saved one at a time, so that a skill which only borrows its rating goes on borrowing it.
    rate: ({ data, value }) => update(actor, { system: { skills: { [data.skill ?? ""]: Number(value) } } }),
    house: (control) => house.press(control),
    handTo: ({ value }) => handTo(actor, value),
  };
}
