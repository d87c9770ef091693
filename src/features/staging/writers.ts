// The referee writes the effects of "Stage" and "Spring it", and of undoing them. Each write is safe to repeat.
import { create, createIn, requireWritten, update } from "../../platform/foundry/documents";
import { requireMayWrite } from "../../platform/referee/lease";
import type { FightEffect, MapEffect } from "../../rules/model/effect";
import type { DocumentData, TokenChange, TokenState } from "../../rules/model/story";
import { getUnderWay } from "../turns/encounters";

async function alterToken(token: TokenDocument, { heads, ...rest }: TokenState): Promise<void> {
  await requireMayWrite();
  if (Object.keys(rest).length > 0) await update(token, rest);
  await requireMayWrite();
  if (heads !== undefined && token.actor) await update(token.actor, { system: { grit: { value: heads, max: heads } } });
}

async function changeTokens(scene: Scene, changes: readonly TokenChange[], held: boolean): Promise<void> {
  const missing: DocumentData[] = [];
  const surplus: string[] = [];
  for (const change of changes) {
    const token = scene.tokens.get(change.id);
    const isWanted = (change.kind === "add") === held;
    if (change.kind === "alter") {
      if (token) await alterToken(token, held ? change.after : change.before);
    } else if (isWanted && !token) missing.push(change.data);
    else if (!isWanted && token) surplus.push(change.id);
  }
  await requireMayWrite();
  if (surplus.length > 0) await scene.deleteEmbeddedDocuments("Token", surplus);
  await requireMayWrite();
  if (missing.length > 0) await createIn(scene, "Token", missing);
}

/** Players never see an ambush: it is hidden before its map is shown. */
export async function writeMap({ map, shownBefore, tokens, held }: MapEffect): Promise<void> {
  const scene = game.scenes.get(map);
  const shown = held ? scene : game.scenes.get(shownBefore);
  if (scene) await changeTokens(scene, tokens, held);
  await requireMayWrite();
  if (shown && !shown.active) await shown.activate();
  else if (!shown && scene?.active) await update(scene, { active: false });
}

export async function writeFight({ data, held }: FightEffect): Promise<void> {
  const existing = game.combats.get(String(data._id));
  if (!held) return void (await existing?.delete());
  // An undo can ask for a fight whose scene has been deleted since.
  if (typeof data.scene === "string" && !game.scenes.has(data.scene)) return;
  await getUnderWay(existing ?? requireWritten(await create<Combat>(Combat.implementation, data, { keepId: true })));
}
