import { actorAt } from "../../platform/foundry/documents";
import { localize } from "../../platform/foundry/localize";
import { inform, warn } from "../../platform/foundry/notifications";
import { send } from "../../platform/referee";
import { characterOf } from "../../platform/world/table";
import { charactersInView, isSecret } from "../../platform/world/targets";
import { refTo } from "../../rules/characters/character";
import type { Character } from "../../rules/model/character";
import { isEnemy, sideOf } from "../../rules/scenes/turns";
import type { AskOption } from "../../ui/apps/dialogs";
import { openForm } from "../../ui/apps/form-window";
import { listOf } from "../../ui/format/labels";
import { announceFight } from "./combat";
import { type FightPlan, isIn, preparedFor, tokensOn } from "./encounters";

/** The announcement is a command of its own, so it cannot be sent from inside the referee's task. */
async function begin(scene: Scene | undefined, joining: readonly string[]): Promise<Combat | null> {
  const plan: FightPlan = { id: foundry.utils.randomID(), scene: scene?.id ?? "", joining: [...joining] };
  if (!(await send({ type: "gmTask", name: "openFight", subject: JSON.stringify(plan) }))) return null;
  await announceFight(scene);
  return preparedFor(scene) ?? null;
}

async function askWhoJoins(
  scene: Scene | undefined,
  certain: Character[],
  candidates: Character[],
  likely: Character[],
): Promise<null> {
  const heroes = candidates.map((each) => ({ ...refTo(each), asked: likely.includes(each) }));
  await openForm({
    title: localize("Tool.fight"),
    fields: { template: "turns/start", view: { heroes } },
    submitLabel: localize("Turns.start"),
    submit: (values) => begin(scene, [...certain.map(({ uuid }) => uuid), ...values.getAll("hero").map(String)]),
  });
  return null;
}

async function beginWithout(
  scene: Scene | undefined,
  joining: Character[],
  missing: Character[],
): Promise<Combat | null> {
  const combat = await begin(
    scene,
    joining.map(({ uuid }) => uuid),
  );
  if (combat && missing.length > 0)
    inform(localize("Turns.leftOut", { names: listOf(missing.map(({ name }) => name)) }));
  return combat;
}

/** An encounter with both sides in it may leave others out on purpose. With one side, it was begun by a stray toggle. */
function startPrepared(
  scene: Scene | undefined,
  prepared: Combat,
  onMap: Character[],
  ask: boolean,
): Promise<Combat | null> {
  const outside = prepared.started ? [] : onMap.filter(({ uuid }) => !isIn(prepared, uuid));
  const sides = new Set(prepared.combatants.contents.flatMap(({ actor }) => characterOf(actor) ?? []).map(sideOf));
  if (sides.size < 2 || outside.length === 0) return beginWithout(scene, outside, []);
  return ask ? askWhoJoins(scene, [], outside, outside) : beginWithout(scene, [], outside);
}

/**
 * A fight is everyone who has a token on the scene. A side with none there comes from the sidebar; where that side is
 * the opposition, the sidebar may hold enemies for later scenes, so the button asks which of them join.
 */
export async function startFight({ ask = false }: AskOption = {}): Promise<Combat | null> {
  if (!game.user.isGM) {
    warn(localize("Refusal.gmOnly"));
    return null;
  }
  const scene = game.scenes.current ?? undefined;
  const tokens = tokensOn(scene);
  const onMap = [...tokens.values()].flatMap(({ actor }) => characterOf(actor) ?? []);
  const prepared = preparedFor(scene);
  if (prepared) return startPrepared(scene, prepared, onMap, ask);
  const sidesOnMap = new Set(onMap.map(sideOf));
  const offMap = charactersInView().filter(
    ({ uuid, bystander }) => !bystander && !tokens.has(uuid) && !actorAt(uuid)?.token,
  );
  const joining = offMap.filter((character) => {
    const actor = actorAt(character.uuid);
    return !sidesOnMap.has(sideOf(character)) && actor !== undefined && !isSecret(actor);
  });
  if (ask && !sidesOnMap.has("enemies") && offMap.some(isEnemy)) return askWhoJoins(scene, onMap, offMap, joining);
  const missing = offMap.filter(
    (character) => !joining.includes(character) && (character.kind === "hero" || character.pressure !== null),
  );
  return beginWithout(scene, [...onMap, ...joining], missing);
}
