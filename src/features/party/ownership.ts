// Giving a hero to a player: ownership and Foundry's "assigned character", in one step.
import { update } from "../../platform/foundry/documents";
import { players } from "../../platform/foundry/users";

export function ownersOf(hero: Actor): User[] {
  return players().filter((user) => hero.ownership[user.id ?? ""] === CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER);
}

/** With an empty id, takes the hero back. */
export async function assignHero(hero: Actor, playerId: string): Promise<void> {
  const { NONE, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const ownership = Object.fromEntries(ownersOf(hero).map((user) => [user.id, hero.ownership.default ?? NONE]));
  await update(hero, { ownership: playerId ? { ...ownership, [playerId]: OWNER } : ownership });
  for (const user of players()) {
    if (user.id === playerId) await update(user, { character: hero.id });
    else if (user.character?.id === hero.id) await update(user, { character: null });
  }
}
