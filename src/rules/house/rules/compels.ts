// Compels: the GM offers a complication and a chip.
import type { HouseCard } from "../../cards/house";
import type { Character } from "../../character";
import { addTo, type Effect } from "../../effects";
import { hold } from "../../holdings";
import { refuse, SENTENCE_LIMIT, someText } from "../../refusal";
import { type Request, requireCharacter, requireChip, requireGM, type Verdict } from "../../table";
import { momentFor } from "../../turns";
import { newHouseCard, requireHouseCard } from "../cards";
import { requireChooser, requireHero } from "../choosing";
import type { HouseCommand, RuleMaker } from "../points";
import { Slot } from "../slots";

export interface Compel {
  text: string;
  /** The text is one of the hero's own hooks. */
  hooked: boolean;
  answer: "open" | "accepted" | "refused";
  /** The name of the Setup that a refusal made. */
  setup: string;
}

export const COMPEL = new Slot<Compel>("compel");

export function compelCard(request: Request, hero: Character, text: string, hooked: boolean): HouseCard {
  return COMPEL.on(newHouseCard(request, { rule: "compels", act: "offer" }, [hero]), {
    text,
    hooked,
    answer: "open",
    setup: "",
  });
}

function offer(request: Request, command: HouseCommand): Verdict {
  requireGM(request.sender);
  const hero = requireHero(requireCharacter(request.table, String(command.actor)));
  return { card: compelCard(request, hero, someText(command.text, SENTENCE_LIMIT), false) };
}

function requireUnanswered(
  request: Request,
  command: HouseCommand,
): { card: HouseCard; compel: Compel; hero: Character } {
  const card = requireHouseCard(request.table, command);
  const hero = requireChooser(request, card.participants[0]?.uuid);
  const compel = COMPEL.in(card);
  return compel?.answer === "open" ? { card, compel, hero } : refuse("compelAnswered");
}

function accept(request: Request, command: HouseCommand): Verdict {
  const { card, compel, hero } = requireUnanswered(request, command);
  const effects = [addTo(hero.uuid, "chips", 1, `${card.id}:chip`)];
  return { card: COMPEL.on({ ...card, effects }, { ...compel, answer: "accepted" }) };
}

function decline(request: Request, command: HouseCommand): Verdict {
  const { card, compel, hero } = requireUnanswered(request, command);
  requireChip(hero);
  const name = someText(command.name);
  const moment = card.options.firstSession ? null : momentFor(hero.uuid, request.table);
  const effects: Effect[] = [
    addTo(hero.uuid, "chips", -1, `${card.id}:chip`),
    hold(hero.uuid, { id: card.id, kind: "setup", name, scene: card.scene, ...moment }),
  ];
  return { card: COMPEL.on({ ...card, effects }, { ...compel, answer: "refused", setup: name }) };
}

export const compels: RuleMaker = () => ({ inForecast: true, commands: { offer, accept, decline } });
