// What the tests of the story share.
import { clockFlagsToChange, roundsToCount } from "../../src/rules/scenes/clock-upkeep";
import { cluesKnownTo, latestStaging } from "../../src/rules/story/entries";
import { GM, on, playerOf } from "./game";

export const harm = (amount, pool = "grit") => ({ kind: "harm", pool, amount });
export const tick = (clock, amount = 1) => ({ kind: "tick", clock, amount });
export const clue = (title, fields = {}) => ({ id: title, form: "clue", title, text: `About ${title}.`, ...fields });
export const cluesOf = (game, user) => cluesKnownTo(user, game.story()).map((known) => known.clue.title);
export const clockNamed = (game, name) => game.clocks().find((clock) => clock.name === name);

/** The GM asks for a roll with these stakes, and the hero makes it by `margin`. Gives the roll's card. */
export function rollFor(game, stakes, margin, actor = "Kit") {
  const request = game.play(GM, { type: "requestRoll", heroes: [actor], skill: "lore", difficulty: 0, ...stakes });
  return game.play(playerOf(actor), on(request, "answerRequest", { actor }), margin);
}

export const win = (game, prize, actor) => game.play(GM, on(rollFor(game, { prize }, 1, actor), "givePrize"));

export function pay(game, price, actor) {
  return game.play(GM, on(rollFor(game, { price }, -1, actor), "offerCost", { text: "The price", price, exact: true }));
}

export function reroll(game, { id, who }, total) {
  return game.play(playerOf(who.uuid), on(game.card(id), "reroll", { actor: who.uuid }), total);
}

function mapFields(game, map) {
  return { map, title: map, after: latestStaging(game.story())?.id ?? "", shownBefore: "", tokens: [] };
}

export function staging(game, map, fields = {}) {
  const plan = { rest: "scene", fights: [], clocks: [], hasFight: false, stakes: [], arrived: [] };
  return { type: "stageScene", ...mapFields(game, map), ...plan, ...fields };
}

export function springing(game, map, fields = {}) {
  return { type: "spring", ...mapFields(game, map), fight: { _id: "fight" }, ...fields };
}

/** What the referee does after every change. */
export function upkeep(game) {
  if (roundsToCount(game).length > 0) game.play(GM, { type: "countRounds" });
  if (clockFlagsToChange(game).length > 0) game.play(GM, { type: "flagFullClocks" });
}
