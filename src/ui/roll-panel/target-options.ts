import { localize, localizeCount } from "../../platform/foundry/localize";
import { table } from "../../platform/world/table";
import { possibleTargets } from "../../platform/world/targets";
import type { Character } from "../../rules/model/character";
import type { SelectOption } from "../apps/control-types";
import { listOf } from "../format/labels";
import type { RollPlan } from "./plan";

/** An option's value is its targets' UUIDs, which hold no spaces. */
const SEPARATOR = " ";

export function targetsIn(value: string): string[] {
  return value ? value.split(SEPARATOR) : [];
}

function labelFor(target: Character): string {
  const { name } = target;
  return target.kind === "mook" && target.grit.max > 1
    ? localizeCount("Panel.standing", target.grit.value, { name })
    : name;
}

export function targetOptions({ actor, targets }: RollPlan): SelectOption[] {
  const chosen = targets.join(SEPARATOR);
  const others = possibleTargets().filter((target) => target.uuid !== actor);
  const labels = new Map([["", localize("Panel.nobody")]]);

  for (const target of others) labels.set(target.uuid, labelFor(target));

  const heroes = others.filter((target) => target.kind === "hero");
  if (game.user.isGM && heroes.length > 1)
    labels.set(heroes.map(({ uuid }) => uuid).join(SEPARATOR), localize("Panel.allHeroes"));
  // Last, because an option that moved when it was chosen could not be passed with the arrow keys.
  if (!labels.has(chosen))
    labels.set(chosen, listOf(targets.map((uuid) => table.character(uuid)?.name ?? localize("Panel.gone"))));
  return [...labels].map(([value, label]) => ({ value, label, selected: value === chosen }));
}
