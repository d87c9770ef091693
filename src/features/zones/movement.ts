import { asFlags } from "../../data/system";
import { flagOf } from "../../platform/foundry/documents";
import { send } from "../../platform/referee";
import { table } from "../../platform/world/table";
import { type Moved, roundOfToken, startOfRound, zoneMapOf, zoneName, zoneOf } from "../../platform/world/zones";
import { moveWarning, roundMoveWarning } from "../../rules/scenes/zones";

/** Runs only in the tab that moves the token, and never stops the move. */
export function noteMove(token: TokenDocument, changes: { x?: number | null; y?: number | null }): void {
  const { parent: scene, actor } = token;
  const stored = flagOf<Moved>(token, "moved");
  const standingIn = zoneOf(token);
  const to = zoneOf(token, { x: changes.x ?? undefined, y: changes.y ?? undefined });
  if (!scene || !actor || to === standingIn) return;
  const from = standingIn || (stored?.last ?? "");
  const round = roundOfToken(token);
  const start = startOfRound(token) || from || to;
  const moved: Moved = { round, start, last: to || from };
  foundry.utils.mergeObject(changes, asFlags({ moved }));
  // Outside a fight, a GM who moves tokens is only arranging the scene.
  const isArranging = game.user.isGM && !round;
  const changesZone = from !== "" && to !== "" && from !== to;
  if (!changesZone || isArranging || table.options.firstSession) return;
  const positions = { map: zoneMapOf(scene), start, from, to };
  const warning = roundMoveWarning(positions);
  const origin = zoneName(scene, moveWarning(positions) ? from : start);
  if (warning) void send({ type: "warnOfMove", actor: actor.uuid, from: origin, to: zoneName(scene, to), warning });
}
