// What a portrait in Carousel Combat Tracker says of its character.
import { localize } from "../../platform/foundry/localize";
import { characterOf, table } from "../../platform/world/table";
import type { Character } from "../../rules/model/character";
import { turnsAllowed, turnsLeft } from "../../rules/scenes/turns";
import type { ButtonView } from "../../ui/blocks/drawing";
import { chipsView } from "../../ui/format/chips";
import { metersOf, type MeterView } from "../dock/meters";
import { rowView } from "../turns/views";

export interface PortraitView {
  actor: string;
  name: string;
  img: string;
  round: number;
  up: boolean;
  spent: boolean;
  /** In place of the initiative: a tick, or how many of several actions are left. */
  badge: string;
  mayEndTurn: boolean;
  buttons: ButtonView[];
  /** A pool that this user may not see is null, so that the other keeps its place and colour. */
  meters: (MeterView | null)[];
  summary: string;
  /** The module draws these itself. They are here so that a change to them redraws the portrait. */
  effects: string[];
}

/** Whether the map shows this pool to everyone, as it does a mook group's heads. */
function isOnTokenBar({ token }: Combatant, { pool }: MeterView): boolean {
  const { ALWAYS, HOVER } = CONST.TOKEN_DISPLAY_MODES;
  if (!token || token.hidden || (token.displayBars !== ALWAYS && token.displayBars !== HOVER)) return false;
  return [token.bar1, token.bar2].some(({ attribute }) => attribute === pool);
}

function badgeOf(combatant: Combatant, character: Character): string {
  const fight = table.fight(combatant.parent?.id ?? "");
  const allowed = combatant.isDefeated ? 0 : turnsAllowed(character, table);
  if (!fight || allowed === 0) return "";
  const left = turnsLeft(fight, character, table);
  if (left === 0) return "✓";
  return allowed > 1 ? localize("Modules.actionsLeft", { left }) : "";
}

/** Null for a combatant who is no character. `mayInspect` is whether the module lets this user see their figures. */
export function portraitView(combatant: Combatant, mayInspect: boolean): PortraitView | null {
  const character = characterOf(combatant.actor);
  if (!character) return null;
  const row = rowView(combatant);
  const meters = metersOf(character).map((meter) => (mayInspect || isOnTokenBar(combatant, meter) ? meter : null));
  const facts = [
    row?.state,
    ...meters.map((meter) => meter?.label),
    character.kind === "hero" && !character.addOn && chipsView(character.chips).label,
    row?.zone,
    ...(row?.holdings ?? []),
  ];
  return {
    actor: character.uuid,
    name: combatant._source.name || character.name,
    img: character.img,
    round: row?.round ?? 0,
    up: row?.up ?? false,
    spent: row?.spent ?? false,
    badge: badgeOf(combatant, character),
    mayEndTurn: row !== null && row.up && row.endTurn,
    buttons: row?.houseButtons ?? [],
    meters,
    summary: facts.filter(Boolean).join(" · "),
    effects: combatant.actor?.effects.map(({ name }) => name) ?? [],
  };
}
