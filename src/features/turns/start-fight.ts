import { actorAt, create } from "../../platform/foundry/documents";
import { localize } from "../../platform/foundry/localize";
import { inform, warn } from "../../platform/foundry/notifications";
import { characterData } from "../../platform/world/models";
import { charactersInView, isSecret } from "../../platform/world/targets";
import type { Character } from "../../rules/model/character";
import { sideOf } from "../../rules/scenes/turns";
import type { AskOption } from "../../ui/apps/dialogs";
import { openForm } from "../../ui/apps/form-window";
import { listOf } from "../../ui/format/labels";

function refuse(reason: string): null {
  warn(localize(`Refusal.${reason}`));
  return null;
}

/** One for each character, however many tokens they have. */
function tokensOn(scene: Scene | undefined): Map<string | undefined, TokenDocument> {
  return new Map(
    (scene?.tokens.contents ?? [])
      .filter(({ actor }) => characterData(actor))
      .map((token) => [token.actor?.uuid, token]),
  );
}

/** Foundry's own buttons link an encounter to no scene, so its tokens say where it is. One with none is everywhere. */
function isOn(scene: Scene | undefined, combat: Combat): boolean {
  if (combat.scene) return combat.scene === scene;
  const sceneIds = combat.combatants.contents.flatMap(({ sceneId }) => sceneId ?? []);
  return !scene || sceneIds.length === 0 || sceneIds.some((id) => id === scene.id);
}

function preparedFor(scene: Scene | undefined): Combat | undefined {
  const combats = game.combats.filter((combat) => combat.combatants.size > 0 && isOn(scene, combat));
  return combats.find(({ started }) => started) ?? combats[0];
}

let starting = false;

async function begin(scene: Scene | undefined, offMap: readonly string[]): Promise<Combat | null> {
  const prepared = preparedFor(scene);
  const combatants = [
    ...[...tokensOn(scene).values()].map(({ id, actorId, hidden }) => ({
      tokenId: id,
      sceneId: scene?.id,
      actorId,
      hidden,
    })),
    ...offMap.map((uuid) => ({ actorId: actorAt(uuid)?.id })),
  ];
  if (starting || prepared?.started) return refuse("fightUnderWay");
  if (!prepared && combatants.length === 0) return refuse("nobodyToFight");
  starting = true;
  try {
    const combat = prepared ?? (await create(Combat.implementation, { scene: scene?.id ?? null, combatants }));
    // Otherwise the tracker could stay on another encounter.
    if (combat && !combat.active) await combat.activate();
    await combat?.startCombat();
    return combat ?? null;
  } finally {
    starting = false;
  }
}

/**
 * A fight is everyone who has a token on the scene. A side with none there comes from the sidebar; where that side is
 * the opposition, the sidebar may hold enemies for later scenes, so the button asks which of them join.
 */
export async function startFight({ ask = false }: AskOption = {}): Promise<Combat | null> {
  if (!game.user.isGM) return refuse("gmOnly");
  const scene = game.scenes.current ?? undefined;
  if (preparedFor(scene)) return begin(scene, []);
  const tokens = tokensOn(scene);
  const everyone = charactersInView();
  const sidesOnMap = new Set(everyone.filter(({ uuid }) => tokens.has(uuid)).map(sideOf));
  const offMap = everyone.filter(({ uuid }) => !tokens.has(uuid) && !actorAt(uuid)?.token);
  const joins = (character: Character): boolean => {
    const actor = actorAt(character.uuid);
    return !sidesOnMap.has(sideOf(character)) && actor !== undefined && !isSecret(actor);
  };

  if (ask && !sidesOnMap.has("enemies") && offMap.some(({ kind }) => kind !== "hero")) {
    const heroes = offMap.map((character) => ({
      uuid: character.uuid,
      name: character.name,
      img: character.img,
      asked: joins(character),
    }));
    const fields = { template: "turns/start", view: { heroes } };
    await openForm({
      title: localize("Tool.fight"),
      fields,
      submitLabel: localize("Turns.start"),
      submit: (values) => begin(scene, values.getAll("hero").map(String)),
    });
    return null;
  }
  const combat = await begin(
    scene,
    offMap.filter(joins).map(({ uuid }) => uuid),
  );
  const missing = offMap.filter(
    (character) => !joins(character) && (character.kind === "hero" || character.pressure !== null),
  );
  if (combat && missing.length > 0)
    inform(localize("Turns.leftOut", { names: listOf(missing.map(({ name }) => name)) }));
  return combat;
}
