import { actorAt } from "../../platform/foundry/documents";
import { localize } from "../../platform/foundry/localize";
import { clocksInView } from "../../platform/world/prepared";
import { whyRefused } from "../../platform/world/why-refused";
import { NAME_LIMIT } from "../../rules/engine/input";
import { shortened } from "../../rules/engine/text";
import type { RollCard } from "../../rules/model/card";
import type { TargetResponse } from "../../rules/model/roll";
import type { Clock } from "../../rules/model/scene";
import { outcomeOn, succeeded } from "../../rules/rolls/roll-card";
import type { SelectOption } from "../../ui/apps/control-types";
import { blocksFor } from "../../ui/blocks/drawing";
import type { CardHeadView } from "../../ui/cards/partials";
import type { CardPart, ShownCard } from "../../ui/cards/registry";
import { ladderOptions, listOf, skillName } from "../../ui/format/labels";
import { rollBrief } from "./brief-view";
import type { ResultView } from "./hit-view";
import { lessonsView } from "./lessons";
import {
  costView,
  type CostView,
  giftView,
  type GiftView,
  outcomeView,
  prizeView,
  type PrizeView,
  setupView,
  type SetupView,
  tickButtons,
  type TickButtonView,
} from "./outcome-view";
import { responseView, type ResponseView } from "./response-view";
import { rollResultView, type RollResultView } from "./roll-result-view";

/** For a user who may not see the roll. It has only the defenses that are theirs to make. */
interface HiddenRollCardView extends CardHeadView {
  answers: ResponseView[];
  /** A cost is the player's to take or leave, even without seeing the dice. */
  cost: CostView | null;
}

interface RollCardView extends CardHeadView {
  intent: string;
  /** Each target gets one row. */
  many: boolean;
  roll: RollResultView;
  answers: ResponseView[];
  outcome: ResultView | null;
  cost: CostView | null | false;
  house: ReturnType<typeof blocksFor>;
  lessons: string[];
  gift: GiftView | null;
  prize: PrizeView | null;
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

export function rollKicker({ harm, action, setup, stakes }: RollCard): string {
  if (stakes?.title) return shortened(stakes.title, NAME_LIMIT);
  if (setup?.name) return localize("Setup.kicker", { name: setup.name });
  return harm ? localize(`Card.harm.${harm.pool}`) : localize(`Action.${action}.name`);
}

function responsesShown({ card, part }: ShownCard<RollCard>): TargetResponse[] {
  return card.answers.filter(({ who }) => !part || who.uuid === part.actor);
}

function tickLines(card: RollCard, { id, name, ticks }: Clock): string[] {
  if (card.chases?.includes(id) && outcomeOn(card))
    return [localize(succeeded(card) ? "Stake.gainGround" : "Stake.loseGround")];
  return ticks.includes(`${card.id}:${id}`) ? [localize("Clock.ticked", { name })] : [];
}

/** Nothing that this viewer may not know goes into the view, so no template can leak it. */
function wholeCardView(shown: ShownCard<RollCard>): RollCardView | HiddenRollCardView {
  const { card, message } = shown;
  if (!message.isContentVisible) {
    const mine = card.answers.filter(({ who }) => !game.user.isGM && actorAt(who.uuid)?.isOwner);
    const heading = localize(mine.length > 0 ? "Card.hiddenAttack" : "Card.hidden");
    const isRoller = !game.user.isGM && actorAt(card.who.uuid)?.isOwner;
    const answers = mine.map((response) => responseView(shown, response));
    return {
      icon: "hidden",
      title: heading,
      brief: rollBrief(shown),
      answers,
      cost: isRoller ? costView(shown) : null,
    };
  }
  const present = actorAt(card.who.uuid) !== undefined;
  const maySetDifficulty = present && !whyRefused({ type: "setDifficulty", card: card.id, difficulty: null });
  return {
    portrait: card.who.img,
    title: rollTitle(card),
    kicker: rollKicker(card),
    brief: rollBrief(shown),
    intent: card.intent,
    many: card.answers.length > 1,
    roll: rollResultView(shown, card.who, card.roll),
    answers: responsesShown(shown).map((response) => responseView(shown, response)),
    outcome: outcomeView(card),
    cost: present && costView(shown),
    house: blocksFor("roll", shown),
    lessons: lessonsView(card),
    gift: giftView(card),
    prize: prizeView(card),
    setup: setupView(shown),
    ticked: clocksInView().flatMap((clock) => tickLines(card, clock)),
    ticks: present && tickButtons(card),
    difficulties: maySetDifficulty && ladderOptions(card.difficulty),
  };
}

interface SlipView extends CardHeadView, Partial<Omit<RollCardView, keyof CardHeadView>> {
  /** Buttons, since the first arrow key in a list would answer the slip and take it away. */
  rungs?: SelectOption[] | false;
  /** This character's dice, for the offers that go with them. */
  own: RollResultView | undefined;
  offersOnly: boolean;
}

/** Only what one character has to do with the card. */
function slipView(shown: ShownCard<RollCard>, { kind, actor }: CardPart): SlipView {
  const { card, message } = shown;
  const response = card.answers.find(({ who }) => who.uuid === actor);
  const { answers, ...view } = wholeCardView(shown);
  const own = answers.find(({ who }) => who.uuid === actor);
  const whole: Partial<RollCardView> = view;
  const isRoller = card.who.uuid === actor;
  const names = response && { name: card.who.name, targets: response.who.name };
  return {
    ...view,
    title: names && message.isContentVisible ? localize("Card.attacks", names) : view.title,
    answers: own ? [own] : [],
    own: isRoller ? whole.roll : own?.roll,
    offersOnly: kind === "offers",
    cost: isRoller && view.cost,
    setup: kind === "setup" ? whole.setup : null,
    ticks: false,
    difficulties: false,
    rungs: kind === "difficulty" && whole.difficulties,
  };
}

export function rollCardView(shown: ShownCard<RollCard>): RollCardView | HiddenRollCardView | SlipView {
  return shown.part ? slipView(shown, shown.part) : wholeCardView(shown);
}
