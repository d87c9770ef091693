// The game with no interface: its models, and what the referee needs.
import type { GameDefinition } from "field-manual-1931";
import { registerActorModels } from "./data/actors";
import { registerItemModels } from "./data/items";
import { beingOf, type Being } from "./rules/being";
import { CARD_TYPES } from "./rules/cards";
import { concentrationOf, conditionsOf, hasCondition, KNOWN_CONDITIONS } from "./rules/conditions";
import { engine, MODULE_ID, useEngine } from "./rules/engine";
import { isDying } from "./rules/pools";
import { rule } from "./rules/rule";
import { api, modulePath, subType, toolkit } from "./system";

type Status = NonNullable<GameDefinition["statuses"]>[number];

function status(name: string, test: (being: Being, table: Parameters<Status["applies"]>[1]) => boolean): Status {
  return {
    id: `d20-${name}`,
    name: `FM.D20.Condition.${name}`,
    img: modulePath(`assets/statuses/${name}.svg`),
    applies(character, table) {
      const being = beingOf(character);
      return being !== undefined && test(being, table);
    },
  };
}

const STATUSES: Status[] = [
  { ...status("dying", isDying), overlay: true },
  ...KNOWN_CONDITIONS.map((name) => status(name, (being, table) => hasCondition(being, name, table))),
  status("concentrating", (being, table) => concentrationOf(being, table) !== undefined),
  status("affected", (being, table) =>
    conditionsOf(being, table).some(({ name }) => !KNOWN_CONDITIONS.some((known) => engine.isSameName(known, name))),
  ),
];

export function registerGame(view?: GameDefinition["view"]): void {
  useEngine(toolkit());
  registerItemModels();
  registerActorModels();
  api().registerGame({ id: MODULE_ID, rule, view, cards: CARD_TYPES.map(subType), statuses: STATUSES });
}
