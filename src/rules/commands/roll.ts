import { newCard } from "../cards/base";
import { isCardOf, participantsOf, requireOpen } from "../cards/card";
import { difficultyFor } from "../cards/prompts";
import { ACTIONS, type RollCard } from "../cards/roll";
import { type Character, whoIs } from "../character";
import { isInFullDefense, nextAction } from "../holdings";
import { oneOf, optionalText, refuse, wholeNumber } from "../refusal";
import { type Request, requireInPlay, requireOwned, type Table } from "../table";
import { type Declaration, type Footing, footingFor, throwDice, withGuard, withHelp, withHouseRules } from "../throws";
import { isOutOfTurns, momentFor } from "../turns";
import { type Aim, answerAwaited, answeredIfAutomatic, harmOf, isOpposed, targetsOf } from "./opposing";

export interface RollCommand extends Declaration, Aim {
  actor: string;
  difficulty?: number | null;
  helpers?: string[];
  /** What a Setup is to be called. It can also be named afterwards. */
  name?: string;
  /** The card that asked for this roll, or for help with it. */
  prompt?: string;
}

export function footingOfRoll(roller: Character, command: RollCommand, table: Table): Footing {
  const { options } = table;
  const { action, helpers = [], targets = [], choices = {} } = command;
  const own = footingFor(roller, command, table, options);
  const footing =
    action === "defend"
      ? withGuard(own, isInFullDefense(roller, table), options)
      : withHelp(own, roller, helpers, table);
  const opponents = isOpposed(action) ? targets.flatMap((uuid) => table.character(uuid) ?? []) : [];
  return withHouseRules(footing, { table, roller, action, opponents, choices }, options);
}

/** A card prompts one roll from each character that it names, and a request only on the GM's terms. */
function promptAnswered(
  table: Table,
  roller: Character,
  { prompt, action, skill, difficulty = null }: RollCommand,
): string {
  if (!prompt) return "";
  const card = requireOpen(table, prompt, "help", "request");
  if (!participantsOf(card).some(({ uuid }) => uuid === roller.uuid)) refuse("notOnCard");
  if (table.responseTo(card.id, roller.uuid)) refuse("alreadyRolled", { name: roller.name });
  const onTerms =
    card.type === "help" || (action === "overcome" && difficulty === difficultyFor(card, roller, skill, table));
  return onTerms && skill === (card.skill || skill) ? card.id : refuse("cardChanged");
}

/** A defense; or an unaided roll that the GM has asked for, as a reaction or from someone with no turn to give. */
export function isReaction(
  table: Table,
  roller: Character,
  { action, prompt = "", helpers = [] }: Pick<RollCommand, "action" | "prompt" | "helpers">,
): boolean {
  const asked = table.card(prompt);
  return (
    action === "defend" ||
    (isCardOf(asked, "request") && helpers.length === 0 && (asked.reaction || isOutOfTurns(roller, table)))
  );
}

export function roll(request: Request, command: RollCommand): { card: RollCard } {
  const { table } = request;
  const roller = requireOwned(request, command.actor);
  const action = oneOf(command.action, ACTIONS);
  const footing = footingOfRoll(roller, command, table);
  const prompt = promptAnswered(table, roller, command);
  if (action === "attack" || action === "setup") requireInPlay(roller, table);
  if (roller.pressure !== null && isOutOfTurns(roller, table)) refuse("pressureRolled", { name: roller.name });
  const harm = harmOf(roller, command);
  const opposed = targetsOf(request, roller, command).map((target) => ({
    target,
    answer: answerAwaited(table, roller, footing, target, command),
  }));
  const named = opposed.length > 0 ? null : (command.difficulty ?? null);
  const difficulty = named === null ? null : wholeNumber(named);
  const setup = action === "setup" ? { name: optionalText(command.name), holder: null } : null;

  const thrown = throwDice(request, roller, footing);
  const reacting = isReaction(table, roller, command);
  const challenge = { who: whoIs(roller), action, options: table.options };
  const card: RollCard = {
    ...newCard(request),
    ...challenge,
    type: "roll",
    difficulty,
    harm,
    setup,
    prompt,
    roll: reacting ? thrown : { ...thrown, action: nextAction(roller, table) },
    answers: opposed.map(({ target, answer }) => answeredIfAutomatic(request, target, answer, challenge)),
    moment: reacting ? null : momentFor(roller.uuid, table),
    cost: null,
    gift: false,
    ticks: [],
    revision: 0,
    house: [],
    effects: [],
  };
  return { card };
}
