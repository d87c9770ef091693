import { actorAt } from "../../platform/documents";
import { rollObjection, table } from "../../platform/table";
import { say } from "../../platform/words";
import type { RollCard } from "../../rules/cards/roll";
import type { Viewing } from "../../ui/cards/registry";
import { house } from "../../ui/house-parts";
import { ladderOptions, listOf, skillName } from "../../ui/labels";
import { answerView } from "./answer-view";
import { lessonsView } from "./lessons";
import { costView, giftView, outcomeView, setupView, tickOffers } from "./outcome-view";
import { throwView } from "./throw-view";

function title({ who: { name }, roll, answers }: RollCard): string {
  const targets = listOf(answers.map((answer) => answer.who.name));
  return targets ? say("Card.attacks", { name, targets }) : say("Card.rolls", { name, skill: skillName(roll.skill) });
}

function kicker({ harm, action, setup }: RollCard): string {
  if (setup?.name) return say("Setup.kicker", { name: setup.name });
  return harm ? say(`Card.harm.${harm.pool}`) : say(`Action.${action}.name`);
}

/** Nothing that this viewer may not know goes into the view, so no template can leak it. */
export function rollCardView(viewing: Viewing<RollCard>): object {
  const { card, message } = viewing;
  if (!message.isContentVisible) {
    const mine = card.answers.filter(({ who }) => !game.user.isGM && actorAt(who.uuid)?.isOwner);
    const heading = say(mine.length > 0 ? "Card.hiddenAttack" : "Card.hidden");
    return { icon: "hidden", title: heading, answers: mine.map((answer) => answerView(viewing, answer)) };
  }
  const present = actorAt(card.who.uuid) !== undefined;
  const maySetDifficulty = present && !rollObjection({ type: "setDifficulty", card: card.id, difficulty: null });
  return {
    portrait: card.who.img,
    title: title(card),
    kicker: kicker(card),
    roll: throwView(viewing, card.who, card.roll),
    answers: card.answers.map((answer) => answerView(viewing, answer)),
    outcome: outcomeView(card),
    cost: present && costView(viewing),
    house: house.parts("roll", viewing),
    lessons: lessonsView(card),
    gift: giftView(card),
    setup: setupView(viewing),
    ticked: table
      .clocks()
      .flatMap(({ id, name, ticks }) => (ticks.includes(`${card.id}:${id}`) ? say("Clock.ticked", { name }) : [])),
    ticks: present && tickOffers(card),
    difficulties: maySetDifficulty && ladderOptions(card.difficulty),
  };
}
