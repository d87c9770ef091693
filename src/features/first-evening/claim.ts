// The referee's side of a claim. Claims wait their turn, so two players cannot take one hero.
import { SYSTEM_ID } from "../../data/system";
import { requireWritten, update } from "../../platform/foundry/documents";
import { importOf } from "../../platform/world/actor-document";
import type { Refusal } from "../../rules/model/text";
import { assignHero, ownersOf } from "../party/ownership";
import { hasHero, offerHeroes } from "./offer";

export const HEROES = `${SYSTEM_ID}.heroes`;

/** The world's copy of a ready-made hero, by its id in the compendium. */
export function inWorld(id: string): Actor | undefined {
  return importOf(`Compendium.${HEROES}.Actor.${id}`);
}

export async function claimHero(id: string, player: User): Promise<Refusal | null> {
  const because = (reason: string, values = {}): Refusal => ({ reason, values });
  const pack = game.packs.get(HEROES);
  const known = inWorld(id);
  const [owner] = known ? ownersOf(known) : [];
  if (!pack?.index.has(id)) return because("characterGone");
  if (!offerHeroes.get() || player.isGM) return because("gmHandsOut");
  if (owner && owner !== player) return because("heroTaken", { name: known?.name, player: owner.name });
  if (!owner && hasHero(player)) return because("oneHeroEach");

  // Foundry's types cannot tell that this compendium holds actors.
  const hero =
    known ?? requireWritten(await game.actors.importFromCompendium(pack as CompendiumCollection<"Actor">, id));
  await update(hero, { system: { benched: false } });
  await assignHero(hero, player.id ?? "");
  return null;
}
