// A player's claim to a ready-made hero. The referee handles one claim at a time, so two players cannot take one hero.
import { HeroData } from "../../data/actors/hero";
import { modelOf } from "../../data/model";
import { Setting } from "../../data/settings/setting";
import { SYSTEM_ID } from "../../data/system";
import { create, requireWritten, update } from "../../platform/foundry/documents";
import { requireMayWrite } from "../../platform/referee/lease";
import { importedActor } from "../../platform/world/actor-document";
import type { Refusal } from "../../rules/model/text";
import { assignHero, ownersOf } from "../party/ownership";

export const HEROES_PACK = `${SYSTEM_ID}.heroes`;

export const offerHeroes = new Setting<boolean>("offerHeroes", true, { listed: true });

export function hasHero(user: User): boolean {
  return game.actors.some((actor) => modelOf(actor, HeroData) !== undefined && actor.testUserPermission(user, "OWNER"));
}

/** The world's copy of a ready-made hero, by its id in the compendium. */
export function importedHero(id: string): Actor | undefined {
  return importedActor(`Compendium.${HEROES_PACK}.Actor.${id}`);
}

function refusal(reason: string, values: Refusal["values"] = {}): Refusal {
  return { reason, values };
}

export async function claimHero(id: string, player: User): Promise<Refusal | null> {
  const pack = game.packs.get(HEROES_PACK);
  const imported = importedHero(id);
  const [owner] = imported ? ownersOf(imported) : [];
  if (!pack?.index.has(id)) return refusal("characterGone");
  if (!offerHeroes.get() || player.isGM) return refusal("gmHandsOut");
  if (owner && owner !== player) return refusal("heroTaken", { name: imported?.name ?? "", player: owner.name });
  if (!owner && hasHero(player)) return refusal("oneHeroEach");

  // Foundry's types cannot tell that this compendium holds actors.
  const hero =
    imported ?? requireWritten(await game.actors.importFromCompendium(pack as CompendiumCollection<"Actor">, id));
  await requireMayWrite();
  await update(hero, { system: { benched: false } });
  await requireMayWrite();
  await assignHero(hero, player.id ?? "");
  return null;
}

/** A blank hero for a player to save their own onto, since players may not create actors. They choose its id. */
export async function createOwnHero(id: string, player: User): Promise<Refusal | null> {
  const earlier = game.actors.get(id);
  if (!offerHeroes.get() || player.isGM) return refusal("gmHandsOut");
  if (earlier && !ownersOf(earlier).includes(player)) return refusal("characterGone");
  if (!earlier && hasHero(player)) return refusal("oneHeroEach");
  const ownership = { [player.id ?? ""]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER };
  const blank = { _id: id, name: player.name, type: "hero", ownership };
  await requireMayWrite();
  const hero = earlier ?? requireWritten(await create<Actor>(Actor.implementation, blank, { keepId: true }));
  await requireMayWrite();
  await assignHero(hero, player.id ?? "");
  return null;
}
