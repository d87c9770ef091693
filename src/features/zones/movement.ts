import { send } from "../../platform/referee";
import { table } from "../../platform/world/table";
import { zoneMapOf, zoneName, zoneOf } from "../../platform/world/zones";
import { moveWarning } from "../../rules/scenes/zones";

/** Where each token began the round, so that two single steps count as one move of two zones. */
const starts = new WeakMap<TokenDocument, { round: string; zone: string }>();
/** The last zone that each token stood in, for a move that pauses in the gap between two. */
const lastZones = new WeakMap<TokenDocument, string>();

/** Runs only in the tab that moves the token, and never stops the move. */
export function warnOfMove(token: TokenDocument, changes: { x?: number | null; y?: number | null }): void {
  const { parent: scene, actor } = token;
  const here = zoneOf(token) || (lastZones.get(token) ?? "");
  const to = zoneOf(token, { x: changes.x ?? undefined, y: changes.y ?? undefined });
  lastZones.set(token, to || here);
  const changesZone = here !== "" && to !== "" && here !== to;
  if (!scene || !actor || !changesZone) return;

  const fight = table.fightOf(actor.uuid);
  // Outside a fight, a GM who moves tokens is only arranging the scene.
  if (table.options.firstSession || (game.user.isGM && !fight)) return;
  const round = fight ? `${fight.id} ${fight.round}` : "";
  const earlier = starts.get(token);
  const start = fight && earlier?.round === round ? earlier.zone : here;
  starts.set(token, { round, zone: start });

  const map = zoneMapOf(scene);
  const stepWarning = moveWarning({ map, from: here, to });
  const warning = stepWarning ?? (moveWarning({ map, from: start, to }) && "far");
  const from = zoneName(scene, stepWarning ? here : start);
  if (warning) void send({ type: "warnOfMove", actor: actor.uuid, from, to: zoneName(scene, to), warning });
}
