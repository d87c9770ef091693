// Who is in a scene's fight. The referee makes these changes, so that two GMs, or two clicks, cannot make them twice.
import type { JsonObject } from "../../data/json";
import { asFlags } from "../../data/system";
import { actorAt, create, createIn, requireWritten, update } from "../../platform/foundry/documents";
import { asReferee } from "../../platform/referee/as-referee";
import { registerGMTask } from "../../platform/referee/gm-tasks";
import { requireMayWrite } from "../../platform/referee/lease";
import { receiptsOn } from "../../platform/referee/receipts";
import { characterOf } from "../../platform/world/table";
import { addOnGame } from "../../rules/engine/registry";
import type { Refusal } from "../../rules/model/text";
import { startUnannounced } from "./combat";

/** A bystander is a character, but has no place in a fight. Nor has one of the system's own in an add-on game. */
export function canFight(actor: Actor | null | undefined): boolean {
  const character = characterOf(actor);
  return character?.bystander === false && (!addOnGame() || character.addOn !== undefined);
}

/** One for each character, however many tokens they have. */
export function tokensOn(scene: Scene | undefined): Map<string | undefined, TokenDocument> {
  return new Map(
    (scene?.tokens.contents ?? []).filter(({ actor }) => canFight(actor)).map((token) => [token.actor?.uuid, token]),
  );
}

/** Foundry's own buttons link an encounter to no scene, so its tokens say where it is. */
function scenesOf(combat: Combat): string[] {
  return combat.scene?.id ? [combat.scene.id] : combat.combatants.contents.flatMap(({ sceneId }) => sceneId ?? []);
}

/** An encounter that is on no scene is on every one. */
export function preparedFor(scene: Scene | undefined): Combat | undefined {
  const isHere = (ids: string[]): boolean => ids.length === 0 || ids.some((id) => id === scene?.id);
  const combats = game.combats.filter(
    (combat) => combat.combatants.size > 0 && (isHere(scenesOf(combat)) || (!scene && !combat.scene)),
  );
  return combats.find(({ started }) => started) ?? combats[0];
}

export function isIn(combat: Combat | undefined, uuid: string | undefined): boolean {
  return combat?.combatants.some(({ actor }) => actor?.uuid === uuid) ?? false;
}

function combatantFor({ id, parent, actorId, hidden }: TokenDocument): JsonObject {
  return { tokenId: id, sceneId: parent?.id, actorId, hidden };
}

export interface FightPlan {
  /** Marks the fight, so that a resent task knows it for its own. */
  id: string;
  scene: string;
  /** The UUIDs of those to add, with or without a token. */
  joining: string[];
}

export async function getUnderWay(combat: Combat): Promise<void> {
  await requireMayWrite();
  // Otherwise the tracker could stay on another encounter.
  if (!combat.active) await combat.activate();
  await requireMayWrite();
  if (!combat.started) await startUnannounced(combat);
}

async function openFight(subject: string, sender: User): Promise<Refusal | null> {
  const plan: FightPlan = JSON.parse(subject);
  const refusal = (reason: string): Refusal => ({ reason, values: {} });
  const scene = game.scenes.get(plan.scene);
  const prepared = preparedFor(scene);
  if (!sender.isGM) return refusal("gmOnly");
  if (prepared?.started) return receiptsOn(prepared).includes(plan.id) ? null : refusal("fightUnderWay");
  const tokens = tokensOn(scene);
  const combatants = plan.joining
    .filter((uuid) => actorAt(uuid) && !isIn(prepared, uuid))
    .map((uuid) => {
      const token = tokens.get(uuid);
      return token ? combatantFor(token) : { actorId: actorAt(uuid)?.id };
    });
  if (!prepared && combatants.length === 0) return refusal("nobodyToFight");
  const receipt = asFlags({ receipts: [plan.id] });
  const combat =
    prepared ??
    requireWritten(await create(Combat.implementation, { scene: scene?.id ?? null, combatants, ...receipt }));
  if (prepared) {
    await requireMayWrite();
    await update(combat, receipt);
    await requireMayWrite();
    if (combatants.length > 0) await createIn(combat, "Combatant", combatants);
  }
  await getUnderWay(combat);
  return null;
}

async function joinFightUnderWay(token: TokenDocument): Promise<void> {
  const combat = game.combats.find((each) => each.started && scenesOf(each).some((id) => id === token.parent?.id));
  const isStillThere = token.parent?.tokens.has(token.id ?? "");
  if (combat && isStillThere && canFight(token.actor) && !isIn(combat, token.actor?.uuid))
    await createIn(combat, "Combatant", [combatantFor(token)]);
}

async function followVisibility(token: TokenDocument): Promise<void> {
  const combatants = game.combats.contents.flatMap((combat) =>
    combat.combatants.filter((each) => each.token === token),
  );
  for (const combatant of combatants) await update(combatant, { hidden: token.hidden });
}

export function registerEncounters(): void {
  registerGMTask("openFight", openFight);
  Hooks.on("createToken", (token) => asReferee(() => joinFightUnderWay(token)));
  Hooks.on("updateToken", (token, changes) => {
    if ("hidden" in changes) asReferee(() => followVisibility(token));
  });
}
