// Prizes and prices, to and from words.
import { titleAndText } from "../../analysis/outline/clues";
import { namesOf } from "../../analysis/outline/names";
import { readStakes, type StakeNames } from "../../analysis/outline/stakes";
import { stableId } from "../../analysis/stable-id";
import { localize, localizeCount, localizeOr } from "../../platform/foundry/localize";
import { knownClues, preparedClues } from "../../platform/world/prepared";
import { table } from "../../platform/world/table";
import { SENTENCE_LIMIT } from "../../rules/engine/input";
import { isSameName, nameKey } from "../../rules/engine/text";
import type { Clue, Stake, Stakes } from "../../rules/model/story";
import { hasRunOut, isKnownToPlayers } from "../../rules/scenes/clocks";

/** Players are not told what a clue or the GM's words say until they have been given, and are never told of a flag. */
export type Reader = "gm" | "playerBefore" | "playerAfter";

function clockText(stake: Stake & { kind: "tick" | "stop" }, reader: Reader): string {
  const clock = table.clocks().findLast(({ name }) => isSameName(name, stake.clock));
  const name = stake.clock;
  if (reader !== "gm" && !(clock && isKnownToPlayers(clock)))
    return stake.kind === "tick" && stake.amount > 0 ? localize("Stake.time") : "";
  if (stake.kind === "stop") return localize("Stake.stop", { name });
  return localizeCount(stake.amount < 0 ? "Stake.untick" : "Stake.tick", Math.abs(stake.amount), { name });
}

function stakeText(stake: Stake, reader: Reader): string {
  const isHidden = reader === "playerBefore";
  switch (stake.kind) {
    case "harm":
      return localize("Stake.harm", { amount: stake.amount, pool: localize(`Track.${stake.pool}`) });
    case "chip":
      return localize("Stake.chip");
    case "ground":
      return localize(stake.gained ? "Stake.gainGround" : "Stake.loseGround");
    case "tick":
    case "stop":
      return clockText(stake, reader);
    case "clue": {
      const isKnown = reader === "gm" || (!isHidden && knownClues().some(({ clue }) => clue.id === stake.clue.id));
      const key = stake.clue.form === "person" ? "Stake.person" : "Stake.clue";
      return isKnown ? localize(key, { text: stake.clue.title }) : localize("Stake.Hidden.clue");
    }
    case "flag":
      return reader === "gm" ? localize("Stake.flag", { text: stake.text }) : "";
    default:
      return isHidden
        ? localizeOr(`Stake.Hidden.${stake.kind}`, "")
        : localize(`Stake.${stake.kind}`, { text: stake.text });
  }
}

export function stakeTexts(stakes: readonly Stake[] | undefined, reader: Reader): string[] {
  return (stakes ?? []).map((stake) => stakeText(stake, reader)).filter(Boolean);
}

export function stakesLine(stakes: readonly Stake[] | undefined, reader: Reader): string {
  return stakeTexts(stakes, reader).join(" · ");
}

export function readerOf(isGiven: boolean): Reader {
  if (game.user.isGM) return "gm";
  return isGiven ? "playerAfter" : "playerBefore";
}

/** For the `fm-stakes` partial. Empty where there is nothing to tell this user. */
export interface StakesView {
  prize: string;
  price: string;
}

export function stakesView({ prize, price }: Partial<Stakes>): StakesView | null {
  const view = { prize: stakesLine(prize, readerOf(false)), price: stakesLine(price, readerOf(false)) };
  return view.prize || view.price ? view : null;
}

/** A clue that no outline has prepared. Its title is its id, so that revealing it twice files it once. */
export function improvisedClue({ title, text, form = "clue", img }: Pick<Clue, "title"> & Partial<Clue>): Clue {
  return {
    id: stableId("clue", nameKey(String(title)), String(text ?? "")),
    form,
    title,
    text: text ?? "",
    ...(img && { img }),
  };
}

function namesInPlay(title: string): StakeNames {
  const running = table.clocks().filter((clock) => !hasRunOut(clock));
  const [clock, another] = running.filter(({ chase }) => !chase);
  return {
    clues: namesOf(preparedClues(), (clue) => clue.title),
    clocks: namesOf(
      table.clocks().flatMap(({ name, chase }) => (chase ? [] : name)),
      String,
    ),
    onlyClock: another ? undefined : clock?.name,
    hasChase: running.some(({ chase }) => chase),
    title: title || localize("Action.setup.name"),
    newClue: (text) => improvisedClue(titleAndText(text)),
    pools: { grit: localize("Track.grit"), resolve: localize("Track.resolve") },
  };
}

/** What the GM has typed, and a message for each part that would not do what it seems to. */
export function typedStakes(text: string, isPrice: boolean, title = ""): { stakes: Stake[]; mistakes: string[] } {
  // The rules refuse text of this length, and say why.
  if (text.length > SENTENCE_LIMIT) return { stakes: [{ kind: "words", text }], mistakes: [] };
  const { stakes, mistakes } = readStakes(text, namesInPlay(title), isPrice);
  return {
    stakes,
    mistakes: mistakes.map((mistake) => localize(`Outline.problem.${mistake.reason}`, { text: mistake.text || text })),
  };
}
