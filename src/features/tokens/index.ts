// What the system changes about Foundry's tokens.
import { dequal } from "dequal";
import { AddOnActorData } from "../../data/actors/add-on";
import { playLeftBehind } from "../../data/actors/play-state";
import { isJsonObject } from "../../data/json";
import { modelOf } from "../../data/model";
import { updateSource } from "../../platform/foundry/documents";
import { namesakeFlag } from "../../platform/world/names";
import { addOnGame } from "../../rules/engine/registry";
import { renameTokensWithActors } from "./renaming";

/** The members of Foundry's TokenDocument that are overridden here, without its generics. */
export declare class TokenBase {
  protected _shouldRecordMovementHistory(): boolean;
}

// The cast drops Foundry's generics; see TokenBase.
class FieldManualToken extends (TokenDocument as unknown as typeof TokenBase) {
  /** Foundry clears a combatant's trail when its turn starts. Here none starts, so the trails would pile up. */
  protected override _shouldRecordMovementHistory(): boolean {
    return false;
  }
}

/** The data of an unlinked token, without what play has stored on it. */
function leavingPlayBehind<Source extends { delta?: unknown; actorId?: string | null }>(token: Source): Source {
  const { delta } = token;
  if (!isJsonObject(delta) || !isJsonObject(delta.system)) return token;
  const addOn = "changeLog" in delta.system && modelOf(game.actors.get(token.actorId ?? ""), AddOnActorData);
  if (!addOn && !("ledger" in delta.system)) return token;
  const system = addOn
    ? foundry.utils.mergeObject(structuredClone(delta.system), addOn.changesForCopy())
    : { ...delta.system, ...playLeftBehind(delta.system) };
  return { ...token, delta: { ...delta, system } };
}

function prepareNewToken(token: TokenDocument, _data: unknown, { keepId }: { keepId?: boolean }): void {
  const source = token.toObject();
  // A deleted token that Ctrl+Z brings back keeps its id, and its cards still refer to it.
  const isRestored = keepId === true && source._id !== null;
  if (isRestored) return;
  const { delta } = leavingPlayBehind(source);
  updateSource(token, { ...(delta !== source.delta && { delta }), ...namesakeFlag(token) });
}

function renumber(token: TokenDocument, changes: TokenDocument.UpdateData): void {
  const name = changes.name ?? token.name;
  const hidden = changes.hidden ?? token.hidden;
  if (name !== token.name || hidden !== token.hidden)
    foundry.utils.mergeObject(changes, namesakeFlag(token, { name, hidden }) ?? {});
}

function prepareNewScene(scene: Scene): void {
  const { tokens } = scene.toObject();
  const cleaned = tokens.map(leavingPlayBehind);
  if (!dequal(cleaned, tokens)) updateSource(scene, { tokens: cleaned });
}

/** This game has no distances to measure. An add-on game may have. */
function hideRuler(_token: TokenDocument, movement: { showRuler: boolean }): void {
  if (!addOnGame()) movement.showRuler = false;
}

export function registerTokens(): void {
  Object.assign(CONFIG.Token, { documentClass: FieldManualToken });
  // The types package does not list this hook.
  Hooks.on("preMoveToken" as never, hideRuler as never);
  Hooks.on("preCreateToken", prepareNewToken);
  Hooks.on("preUpdateToken", renumber);
  Hooks.on("preCreateScene", prepareNewScene);
  renameTokensWithActors();
}
