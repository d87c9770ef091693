// What is still open when a scene, an act or a session ends, on any map.
import { localize } from "../../platform/foundry/localize";
import { send } from "../../platform/referee";
import { waitingCards } from "../../platform/world/card-index";
import { table } from "../../platform/world/table";
import { whyRefused } from "../../platform/world/why-refused";
import { rollAnswering } from "../../rules/characters/history";
import { isOpen, isWaitingForRoll, participantsOf } from "../../rules/engine/cards";
import { renderTemplate } from "../../ui/apps/templates";
import { listOf } from "../../ui/format/labels";

interface LooseEnd {
  /** The field that holds `id` while it is ticked. */
  kind: "fight" | "clock" | "card";
  id: string;
  label: string;
}

function fights(): LooseEnd[] {
  return game.combats
    .filter(({ started }) => started)
    .map(({ id, scene, round, combatants }) => {
      const place = scene ?? combatants.find(({ token }) => token !== null)?.token?.parent;
      const label = place
        ? localize("Party.Open.fightOn", { place: place.name, round })
        : localize("Party.Open.fight", { round });
      return { kind: "fight", id: id ?? "", label };
    });
}

function cards(): LooseEnd[] {
  const open = waitingCards()
    .flatMap((id) => table.card(id) ?? [])
    .filter((card) => isOpen(card, table) && isWaitingForRoll(card, table));
  return open.map((card) => {
    const awaited =
      card.type === "roll" ? card.answers.filter(({ roll }) => !roll).map(({ who }) => who) : participantsOf(card);
    const names = awaited.filter(({ uuid }) => !rollAnswering(card.id, table.character(uuid))).map(({ name }) => name);
    return { kind: "card", id: card.id, label: localize("Party.Open.card", { names: listOf(names) }) };
  });
}

/** Empty if nothing is open. `closesCards` is true where the cards close whatever the GM ticks. */
export async function looseEndsHtml(closesCards: boolean): Promise<string> {
  const clocks = table
    .clocks()
    .map(({ id, name }): LooseEnd => ({ kind: "clock", id, label: localize("Party.Open.clock", { name }) }));
  const ends = [...fights(), ...clocks, ...cards()].map((end) => ({
    ...end,
    fixed: closesCards && end.kind === "card",
  }));
  return ends.length > 0 ? renderTemplate("party/loose-ends", { ends }) : "";
}

export function tickedIn(values: FormData | undefined, kind: LooseEnd["kind"]): string[] {
  return values?.getAll(kind).map(String) ?? [];
}

/** The clocks go with the command itself, so that its Undo brings them back. */
export async function endFightsAndCards(values: FormData | undefined): Promise<void> {
  for (const card of tickedIn(values, "card"))
    if (!whyRefused({ type: "close", card })) await send({ type: "close", card });
  for (const id of tickedIn(values, "fight")) await game.combats.get(id)?.delete();
}
