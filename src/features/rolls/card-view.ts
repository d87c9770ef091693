import { actorAt } from "../../platform/foundry/documents";
import { localize } from "../../platform/foundry/localize";
import { table } from "../../platform/world/table";
import { whyRefused } from "../../platform/world/why-refused";
import type { RollCard } from "../../rules/model/card";
import type { SelectOption } from "../../ui/apps/control-types";
import { blocksFor } from "../../ui/blocks/drawing";
import type { CardHeadView } from "../../ui/cards/partials";
import type { ShownCard } from "../../ui/cards/registry";
import { ladderOptions, listOf, skillName } from "../../ui/format/labels";
import type { ResultView } from "./hit-view";
import { lessonsView } from "./lessons";
import {
  type CostView,
  costView,
  type GiftView,
  giftView,
  outcomeView,
  type SetupView,
  setupView,
  type TickButtonView,
  tickButtons,
} from "./outcome-view";
import { type ResponseView, responseView } from "./response-view";
import { type RollResultView, rollResultView } from "./roll-result-view";

/** For a user who may not see the roll. It has only the defenses that are theirs to make. */
interface HiddenRollCardView extends CardHeadView {
  answers: ResponseView[];
  /** A cost is the player's to take or leave, even without seeing the dice. */
  cost: CostView | null;
}

interface RollCardView extends CardHeadView {
  roll: RollResultView;
  answers: ResponseView[];
  outcome: ResultView | null;
  cost: CostView | null | false;
  house: ReturnType<typeof blocksFor>;
  lessons: string[];
  gift: GiftView | null;
  setup: SetupView | null;
  /** A line for each clock that this roll has ticked. */
  ticked: string[];
  ticks: TickButtonView[] | false;
  difficulties: SelectOption[] | false;
}

export function rollTitle({ who: { name }, roll, answers }: RollCard): string {
  const targets = listOf(answers.map((response) => response.who.name));
  return targets
    ? localize("Card.attacks", { name, targets })
    : localize("Card.rolls", { name, skill: skillName(roll.skill) });
}

export function rollKicker({ harm, action, setup }: RollCard): string {
  if (setup?.name) return localize("Setup.kicker", { name: setup.name });
  return harm ? localize(`Card.harm.${harm.pool}`) : localize(`Action.${action}.name`);
}

/** Nothing that this viewer may not know goes into the view, so no template can leak it. */
export function rollCardView(shown: ShownCard<RollCard>): RollCardView | HiddenRollCardView {
  const { card, message } = shown;
  if (!message.isContentVisible) {
    const mine = card.answers.filter(({ who }) => !game.user.isGM && actorAt(who.uuid)?.isOwner);
    const heading = localize(mine.length > 0 ? "Card.hiddenAttack" : "Card.hidden");
    const isRoller = !game.user.isGM && actorAt(card.who.uuid)?.isOwner;
    const answers = mine.map((response) => responseView(shown, response));
    return { icon: "hidden", title: heading, answers, cost: isRoller ? costView(shown) : null };
  }
  const present = actorAt(card.who.uuid) !== undefined;
  const maySetDifficulty = present && !whyRefused({ type: "setDifficulty", card: card.id, difficulty: null });
  return {
    portrait: card.who.img,
    title: rollTitle(card),
    kicker: rollKicker(card),
    roll: rollResultView(shown, card.who, card.roll),
    answers: card.answers.map((response) => responseView(shown, response)),
    outcome: outcomeView(card),
    cost: present && costView(shown),
    house: blocksFor("roll", shown),
    lessons: lessonsView(card),
    gift: giftView(card),
    setup: setupView(shown),
    ticked: table
      .clocks()
      .flatMap(({ id, name, ticks }) => (ticks.includes(`${card.id}:${id}`) ? localize("Clock.ticked", { name }) : [])),
    ticks: present && tickButtons(card),
    difficulties: maySetDifficulty && ladderOptions(card.difficulty),
  };
}
