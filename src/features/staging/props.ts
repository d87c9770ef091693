// A token that a clock moves, such as a thing that is being stolen.
import type { JsonObject } from "../../data/json";
import { asFlags } from "../../data/system";
import { flagOf, update } from "../../platform/foundry/documents";
import { asReferee } from "../../platform/referee/as-referee";
import { table } from "../../platform/world/table";
import type { Clock } from "../../rules/model/scene";

/** The token remembers the ticks that it stands for, so the GM can move it by hand until the next one. */
function moveFor({ prop, ticks }: Clock): { token: TokenDocument; changes: JsonObject }[] {
  const token = prop && game.scenes.get(prop.map)?.tokens.get(prop.token);
  if (!token || flagOf<{ ticks: number }>(token, "prop")?.ticks === ticks.length) return [];
  const place = prop.places[Math.min(ticks.length, prop.places.length - 1)];
  return [{ token, changes: { ...place, hidden: !place, ...asFlags({ prop: { ticks: ticks.length } }) } }];
}

export function moveProps(): void {
  if (table.clocks().flatMap(moveFor).length === 0) return;
  asReferee(async () => {
    for (const { token, changes } of table.clocks().flatMap(moveFor)) await update(token, changes);
  });
}
