// What a character sheet's buttons and `data-change` fields do.
import { HorrorData } from "../../data/actors/opposition";
import { modelOf } from "../../data/model";
import { systemPath } from "../../data/system";
import { update } from "../../platform/foundry/documents";
import { localize } from "../../platform/foundry/localize";
import { warn } from "../../platform/foundry/notifications";
import { send } from "../../platform/referee";
import { enqueue } from "../../platform/referee/queue";
import { characterOf } from "../../platform/world/table";
import { castingKnackOf } from "../../rules/commands/knacks";
import { controlOf } from "../../ui/apps/actions";
import type { DocumentSheet } from "../../ui/apps/application-types";
import type { Control, Handlers } from "../../ui/apps/control-types";
import { confirm } from "../../ui/apps/dialogs";
import { useSheetTool } from "../../ui/apps/sheet-tools";
import { pressBlockButton } from "../../ui/blocks/presses";
import { checkPlayable, startRoll } from "../../ui/roll-panel";
import { startKnack } from "../actions/use-knack";
import { assignHero } from "../party/ownership";
import { rollPressure } from "../pressure/roll";
import { editKnack } from "./knack-sheet";

type Sheet = DocumentSheet<Actor>;

export async function onRollSkill(this: Sheet, event: MouseEvent, { dataset }: HTMLElement): Promise<void> {
  await startRoll(this.document, dataset.skill ?? "", event.shiftKey);
}

export async function onRollPressure(this: Sheet): Promise<void> {
  if (checkPlayable(this.document)) await rollPressure(this.document.uuid);
}

export async function onFullDefense(this: Sheet): Promise<void> {
  if (checkPlayable(this.document)) await send({ type: "fullDefense", actor: this.document.uuid });
}

export async function onSetPool(this: Sheet, _event: Event, { dataset }: HTMLElement): Promise<void> {
  if (!this.isEditable) return;
  await update(this.document, { system: { [dataset.pool ?? ""]: { value: Number(dataset.value) } } });
}

export async function onGiveChips(this: Sheet, _event: Event, { dataset }: HTMLElement): Promise<void> {
  await send({ type: "giveChips", actor: this.document.uuid, amount: Number(dataset.amount) });
}

export async function onRemoveSetup(this: Sheet, _event: Event, { dataset }: HTMLElement): Promise<void> {
  await send({ type: "removeSetup", actor: this.document.uuid, setup: dataset.setup ?? "" });
}

export async function onClearWound(this: Sheet, _event: Event, { dataset }: HTMLElement): Promise<void> {
  if (!game.user.isGM) return warn(localize("Refusal.gmOnly"));
  const wound = this.document.items.get(dataset.wound ?? "");
  if (!wound) return;
  const confirmed = await confirm({
    title: localize("Wound.clear", { name: wound.name }),
    lines: [localize("Wound.askClear", { name: wound.name })],
    yes: localize("Wound.clearIt"),
  });
  if (confirmed) await wound.delete();
}

export async function onUseKnack(this: Sheet, _event: Event, { dataset }: HTMLElement): Promise<void> {
  if (checkPlayable(this.document)) await startKnack(this.document, dataset.knack ?? "");
}

export async function onShowKnack(this: Sheet, _event: Event, { dataset }: HTMLElement): Promise<void> {
  await send({ type: "showKnack", actor: this.document.uuid, knack: dataset.knack ?? "" });
}

export async function onWorkRitual(this: Sheet): Promise<void> {
  const actor = this.document;
  if (!checkPlayable(actor)) return;
  const character = characterOf(actor);
  const knack = character && castingKnackOf(character);
  if (knack) await startKnack(actor, knack.id);
  else await send({ type: "workRitual", actor: actor.uuid });
}

export async function onAddKnack(this: Sheet): Promise<void> {
  if (!this.isEditable) return;
  const data = { name: localize("Knack.new"), type: "knack", img: systemPath("assets/icons/knack.svg") };
  // Foundry's types do not know this system's item types.
  const [knack] = await this.document.createEmbeddedDocuments("Item", [data as unknown as Item.CreateData]);
  await editKnack(knack);
}

export async function onEditKnack(this: Sheet, _event: Event, { dataset }: HTMLElement): Promise<void> {
  await editKnack(this.document.items.get(dataset.knack ?? ""));
}

export async function onDeleteKnack(this: Sheet, _event: Event, { dataset }: HTMLElement): Promise<void> {
  const knack = this.document.items.get(dataset.knack ?? "");
  if (!knack || !this.isEditable) return;
  const title = localize("Knack.delete");
  const confirmed = await confirm({ title, lines: [localize("Knack.askDelete", { name: knack.name })], yes: title });
  if (confirmed) await knack.delete();
}

export function onUseTool(this: Sheet, _event: Event, { dataset }: HTMLElement): unknown {
  return useSheetTool(dataset.tool, this.document);
}

export function onHouseRuleButton(_event: Event, target: HTMLElement): unknown {
  return pressBlockButton(controlOf(target));
}

/** Queued, so that a second change reads the list that the first one wrote. */
function setPresence(pressure: Actor, { value: hero, checked }: Control): Promise<unknown> {
  return enqueue(() => {
    const others = modelOf(pressure, HorrorData)?.absent.filter((uuid) => uuid !== hero) ?? [];
    return update(pressure, { system: { absent: checked ? others : [...others, hero] } });
  });
}

export function changeHandlers(actor: Actor): Handlers {
  return {
    togglePresence: (control) => setPresence(actor, control),
    // Submitting the form would save every skill, including those that only borrow another skill's rating.
    rate: ({ data, value }) => update(actor, { system: { skills: { [data.skill ?? ""]: Number(value) } } }),
    handTo: ({ value }) => assignHero(actor, value),
  };
}
