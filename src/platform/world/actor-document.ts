import { HeroData } from "../../data/actors/hero";
import { OppositionData } from "../../data/actors/opposition";
import { modelOf } from "../../data/model";
import { SYSTEM_ID, systemPath } from "../../data/system";
import { KINDS } from "../../rules/model/character";
import { update } from "../foundry/documents";
import { localize } from "../foundry/localize";
import { inform, warn } from "../foundry/notifications";

interface NewActor {
  type?: string;
  _stats?: { compendiumSource?: string | null; duplicateSource?: string | null };
}

/** The members of Foundry's Actor that are overridden here, without the generics that make them hard to extend. */
export declare class ActorBase {
  readonly name: string;
  static createDocuments(data?: NewActor[], operation?: { pack?: string | null; parent?: unknown }): Promise<Actor[]>;
  static getDefaultArtwork(data: NewActor): { img: string; texture: { src: string } };
}

/** The actor in the world that came from this compendium entry. A duplicate of it does not count. */
export function importedActor(source: string): Actor | undefined {
  return game.actors.find(({ _stats: stats }) => stats.compendiumSource === source && !stats.duplicateSource);
}

/** Only the system's ready-made heroes are reused. One from a world's own compendium may be a template for several. */
function earlierImport(source: string | null | undefined): Actor | undefined {
  return source?.startsWith(`Compendium.${SYSTEM_ID}.heroes.`) ? importedActor(source) : undefined;
}

// The cast drops Foundry's generics; see ActorBase.
class FieldManualActor extends (Actor as unknown as typeof ActorBase) {
  /** Importing a hero again returns the earlier import, so that one hero never has two piles of chips. */
  static override async createDocuments(
    data: NewActor[] = [],
    operation: { pack?: string | null; parent?: unknown } = {},
  ): Promise<Actor[]> {
    if (operation.pack || operation.parent) return super.createDocuments(data, operation);
    const reused = data.map(({ _stats: stats }) =>
      stats?.duplicateSource ? undefined : earlierImport(stats?.compendiumSource),
    );
    if (!reused.some(Boolean)) return super.createDocuments(data, operation);
    for (const hero of reused) if (hero) inform(localize("Notice.heroReused", { name: hero.name }));
    const fresh = data.filter((_, index) => !reused[index]);
    const created = fresh.length > 0 ? await super.createDocuments(fresh, operation) : [];
    return reused.flatMap((hero) => hero ?? created.shift() ?? []);
  }

  static override getDefaultArtwork(data: NewActor): { img: string; texture: { src: string } } {
    const kind = KINDS.find((known) => known === data.type);
    if (!kind) return super.getDefaultArtwork(data);
    return {
      img: systemPath(`assets/portraits/${kind}.svg`),
      texture: { src: systemPath(`assets/tokens/${kind}.svg`) },
    };
  }
}

/** On V14 an import can write over an earlier one, so a drop on the map is pointed at the world's hero beforehand. */
function redirectHeroDrop(_canvas: unknown, drop: { x: number; uuid?: string }): void {
  const hero = earlierImport(drop.uuid);
  if (!hero) return;
  drop.uuid = hero.uuid;
  inform(localize("Notice.heroReused", { name: hero.name }));
}

/** Hides an unlinked token's base actor from players' target lists: damage to it would reach every later token. */
async function keepBaseActorSecret(
  { actorId, actorLink }: TokenDocument,
  _options: unknown,
  userId: string,
): Promise<void> {
  if (userId !== game.user.id || !game.user.isGM || actorLink) return;
  const base = game.actors.get(actorId ?? "");
  if (base && modelOf(base, OppositionData)?.secret === false) await update(base, { system: { secret: true } });
}

/** A player may lower their hero's chips, but not raise them. */
function guardChips(actor: Actor, changes: Actor.UpdateData): boolean {
  const hero = modelOf(actor, HeroData);
  const gainsChips = hero !== undefined && Number(foundry.utils.getProperty(changes, "system.chips")) > hero.chips;
  if (game.user.isGM || !gainsChips) return true;
  warn(localize("Refusal.onlyGMGivesChips"));
  return false;
}

export function registerActorDocument(): void {
  Object.assign(CONFIG.Actor, { documentClass: FieldManualActor });
  Hooks.on("preUpdateActor", guardChips);
  Hooks.on("dropCanvasData", redirectHeroDrop);
  Hooks.on("createToken", keepBaseActorSecret);
}
