// What is still open when a scene, an act or a session ends, on any map.
import { localize } from "../../platform/foundry/localize";
import { send } from "../../platform/referee";
import { table } from "../../platform/world/table";
import { unansweredForUser, whyRefused } from "../../platform/world/why-refused";
import { groupedBy } from "../../rules/engine/collections";
import { outlastsScene } from "../../rules/waiting/on-cards";
import { renderTemplate } from "../../ui/apps/templates";
import { waitingText } from "../../ui/format/waiting";

interface LooseEnd {
  /** The field that holds `id` while it is ticked. */
  kind: "fight" | "clock" | "card";
  id: string;
  label: string;
  /** It cannot be unticked. */
  fixed?: boolean;
  /** It starts unticked. */
  kept?: boolean;
  /** It is only mentioned, and has no tick box. */
  stays?: boolean;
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

/** One for each card. Some stay open whatever the GM does here: a question even outlasts its scene. */
function cards(closesCards: boolean): LooseEnd[] {
  return [...groupedBy(unansweredForUser(), ({ card }) => card)].map(([id, items]) => {
    const what = items.map(waitingText).join(" ");
    const stays = items.some(outlastsScene) || (!closesCards && whyRefused({ type: "close", card: id }) !== null);
    const label = localize(stays ? "Party.Open.stays" : "Party.Open.card", { what });
    return { kind: "card", id, label, fixed: closesCards, stays };
  });
}

/** Empty if nothing is open. `closesCards` is true where the cards close whatever the GM ticks. */
export async function looseEndsHtml(closesCards: boolean): Promise<string> {
  const clocks = table.clocks().map(({ id, name, lasting }): LooseEnd => ({
    kind: "clock",
    id,
    label: localize("Party.Open.clock", { name }),
    kept: lasting,
  }));
  const ends = [...fights(), ...clocks, ...cards(closesCards)];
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
