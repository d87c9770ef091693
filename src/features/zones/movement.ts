import { send } from "../../platform/referee";
import { table } from "../../platform/world/table";
import { mapOf, zoneName, zoneOf } from "../../platform/world/zones";
import { moveWarning } from "../../rules/scenes/zones";

/** Where each token began the round, so that two single steps are seen for the two-zone move that they are. */
const starts = new WeakMap<TokenDocument, { round: string; zone: string }>();
/** The last zone that each token stood in, for a move that pauses in the gap between two. */
const lastZones = new WeakMap<TokenDocument, string>();

/** Runs only in the tab that moves the token, and never stops the move. */
export function warnOfMove(token: TokenDocument, changes: { x?: number | null; y?: number | null }): void {
  const { parent: scene, actor } = token;
  const here = zoneOf(token) || (lastZones.get(token) ?? "");
  const to = zoneOf(token, { x: changes.x ?? undefined, y: changes.y ?? undefined });
  lastZones.set(token, to || here);
  if (!scene || !actor || !here || !to || here === to) return;

  const fight = table.fightOf(actor.uuid);
  // Outside a fight, a GM who moves tokens is setting the stage.
  if (table.options.firstSession || (game.user.isGM && !fight)) return;
  const round = fight ? `${fight.id} ${fight.round}` : "";
  const start = round && starts.get(token)?.round === round ? (starts.get(token)?.zone ?? here) : here;
  starts.set(token, { round, zone: start });

  const map = mapOf(scene);
  const ofStep = moveWarning({ map, from: here, to });
  const warning = ofStep ?? (moveWarning({ map, from: start, to }) && "far");
  const from = zoneName(scene, ofStep ? here : start);
  if (warning) void send({ type: "warnOfMove", actor: actor.uuid, from, to: zoneName(scene, to), warning });
}
