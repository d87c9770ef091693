import type { Outline } from "../../analysis/outline/model";
import { MookData } from "../../data/actors/opposition";
import type { JsonObject } from "../../data/json";
import { modelOf } from "../../data/model";
import { filed } from "../../data/outline/documents";
import { type CastActor, type MadeScene, makeScene, type SceneData } from "../../data/outline/scene-data";
import { asFlags } from "../../data/system";
import { create, createIn, flagOf, requireWritten, update } from "../../platform/foundry/documents";
import { onFirstLevel } from "../../platform/foundry/generations";
import { inThisGeneration, pictureChange } from "../../platform/foundry/levels";
import { zoneOf } from "../../platform/world/zones";
import { stagingsOf } from "../staging/state";
import { freeSquaresOn } from "../tokens/placing";
import { changedParts, type DocumentParts, leftoversOf, madeFlag, merged } from "./made";

function castActor(id: string): CastActor {
  const actor = requireWritten(game.actors.get(id));
  return { prototype: { ...actor.toObject().prototypeToken }, heads: modelOf(actor, MookData)?.grit.max ?? null };
}

/** `board` and `cast` are lists of embedded documents, and no updates. Who drew a drawing is no change to it. */
function partsOf({ data, flags }: MadeScene): DocumentParts {
  const { name, width, height, grid, thumb, navOrder, regions, drawings, tokens } = data;
  const { zones, crossings, features, objective, start } = flags.layout;
  return {
    name: { name, navOrder },
    picture: { width, height, grid, thumb, ...asFlags({ map: flags.map }) },
    zones: asFlags({ layout: { zones, crossings, start } }),
    features: asFlags({ layout: { features } }),
    objective: asFlags({ layout: { objective } }),
    plan: asFlags({ plan: flags.plan }),
    board: { regions, drawings: drawings.map(({ author, ...drawing }) => drawing) },
    cast: { tokens },
  };
}

function idsOf(documents: readonly { id: string | null; flags: unknown }[], ...flags: string[]): string[] {
  return documents
    .filter((document) => flags.some((flag) => flagOf(document, flag) !== undefined))
    .map(({ id }) => id ?? "");
}

async function replaceIn(
  scene: Scene,
  name: "Region" | "Drawing" | "Token",
  ids: string[],
  data: readonly JsonObject[],
): Promise<void> {
  if (ids.length > 0) await scene.deleteEmbeddedDocuments(name, ids);
  if (data.length > 0) await createIn(scene, name, data);
}

/** A scene that has been staged keeps its tokens, and gains only a thing that a new clock moves. */
async function updateTokens(scene: Scene, { tokens }: SceneData): Promise<void> {
  const isPlayed = stagingsOf(scene).length > 0;
  const isNewProp = (token: JsonObject): boolean => token.actorId === undefined && !scene.tokens.has(String(token._id));
  const fresh = (isPlayed ? tokens.filter(isNewProp) : tokens).map((token) => ({ ...token, ...onFirstLevel(scene) }));
  await replaceIn(scene, "Token", isPlayed ? [] : idsOf(scene.tokens.contents, "cast", "prop"), fresh);
}

/** After the board has been drawn again. `zones` has the id of each token's zone before that. */
async function returnToZones(scene: Scene, zones: Map<TokenDocument, string>): Promise<void> {
  for (const [token, zone] of zones) {
    const isAstray = scene.tokens.has(token.id ?? "") && scene.regions.has(zone) && zoneOf(token) !== zone;
    const [place] = isAstray ? freeSquaresOn(scene, 1, zone) : [];
    if (place) await update(token, { ...place });
  }
}

/** The record of what was made is written last, so that an import which is cut short is finished by the next. */
async function updateScene(scene: Scene, made: MadeScene, outline: Outline): Promise<void> {
  const { data } = made;
  const parts = partsOf(made);
  const { board, cast, ...changed } = changedParts(scene, parts);
  const keepInZones = board && stagingsOf(scene).length > 0 ? scene.tokens.contents : [];
  const zones = new Map(keepInZones.map((token) => [token, zoneOf(token)]));
  if (board) {
    await replaceIn(scene, "Drawing", idsOf(scene.drawings.contents, "label", "arrow"), []);
    await replaceIn(scene, "Region", idsOf(scene.regions.contents, "drawn"), data.regions);
    await replaceIn(scene, "Drawing", [], data.drawings);
  }
  if (cast) await updateTokens(scene, data);
  const picture = changed.picture ? pictureChange(scene, data.background.src) : {};
  // The plan is always written, since a scene that the outline once dropped may be back.
  await update(scene, merged(...Object.values(changed), parts.plan ?? {}, picture, asFlags(madeFlag(outline, parts))));
  await returnToZones(scene, zones);
}

export async function importScenes(outline: Outline): Promise<void> {
  for (const [index, scene] of outline.scenes.entries()) {
    const made = makeScene(scene, outline, castActor, game.user.id);
    const existing = game.scenes.get(scene.id);
    const data = {
      ...made.data,
      ...filed(outline, "Scene", index),
      ...asFlags({ ...made.flags, ...madeFlag(outline, partsOf(made)) }),
    };
    if (existing) await updateScene(existing, made, outline);
    else requireWritten(await create(Scene.implementation, inThisGeneration(data), { keepId: true }));
  }
  for (const scene of leftoversOf(outline).filter((document) => document instanceof Scene))
    await update(scene, asFlags({ plan: { order: -1 } }));
}
