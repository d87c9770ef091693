import { HeroData } from "../../data/actors/hero";
import { modelOf } from "../../data/model";
import { Setting } from "../../data/settings/setting";

export const offerHeroes = new Setting<boolean>("offerHeroes", true, { listed: true });

export function hasHero(user: User): boolean {
  return game.actors.some((actor) => modelOf(actor, HeroData) !== undefined && actor.testUserPermission(user, "OWNER"));
}
