// Who covers whom, on the standoff's card and wherever a target is picked.
import { actorAt } from "../../platform/foundry/documents";
import { localize } from "../../platform/foundry/localize";
import { table } from "../../platform/world/table";
import type { HouseCard } from "../../rules/model/card";
import type { Character, CharacterRef } from "../../rules/model/character";
import type { Zone } from "../../rules/model/scene";
import { canBeAttacked, sideOf } from "../../rules/scenes/turns";
import type { Draft, SelectOption } from "../../ui/apps/control-types";
import type { Block, Button } from "../../ui/blocks/block";
import { isInHiding } from "../../ui/blocks/picker";
import { offered } from "../../ui/blocks/presses";
import type { ShownCard } from "../../ui/cards/registry";
import { listOf } from "../../ui/format/labels";
import { choiceKey } from "../../ui/roll-panel/declaration";
import { isArmed } from "../primary-weapon/hand";
import { coverable, coverableZones, mayHavePair, ZONE_CHOICE } from "./covering";
import { ownCharacters } from "./forms";
import { STANDOFF } from "./key";
import {
  type Cover,
  ENDED,
  endingOf,
  latestStandoff,
  type Stance,
  stanceOf,
  type Standoff,
  standoffUnderWay,
  yetToFire,
} from "./state";

export const JOINER_KEY = "joiner";

function isSeen(who: CharacterRef): boolean {
  return game.user.isGM || !isInHiding(who);
}

function namesOf(people: readonly CharacterRef[]): string {
  return listOf(people.filter(isSeen).map(({ name }) => name)) || localize("House.standoff.someone");
}

function zoneWords(key: "choice" | "covers", { id, name }: Zone): string {
  return localize(id ? `House.standoff.Zone.${key}` : `House.standoff.NoZone.${key}`, { zone: name });
}

export function coverWords({ targets, zone }: Cover): string {
  return zone ? zoneWords("covers", zone) : localize("House.standoff.covers", { names: namesOf(targets) });
}

export function postureOf(stance: Stance): string {
  const { who, posture, zone } = stance;
  const character = table.character(who.uuid);
  if (!character || !canBeAttacked(character, table)) return localize("Turns.outOfIt");
  if (!zone && !isArmed(character, table)) return localize("House.standoff.Posture.unarmed");
  return posture === "covering" ? coverWords(stance) : localize(`House.standoff.Posture.${posture}`);
}

type Listed = Omit<SelectOption, "selected">;

/** Opponents come first, though nothing stops a double-cross. */
function targetsFor(standoff: Standoff, character: Character): Listed[] {
  const isFriend = (other: Character): number => Number(sideOf(other) === sideOf(character));
  const others = isArmed(character, table) ? coverable(standoff, character, table).filter(isSeen) : [];
  return others
    .sort((one, other) => isFriend(one) - isFriend(other))
    .map(({ uuid, name }) => ({ value: uuid, label: name }));
}

function coversFor(standoff: Standoff, character: Character): Listed[] {
  const inView = { ...standoff, stances: standoff.stances.filter(({ who }) => isSeen(who)) };
  const zones = coverableZones(inView, character, table).map((zone) => ({
    value: ZONE_CHOICE + zone.id,
    label: zoneWords("choice", zone),
  }));
  return [...targetsFor(standoff, character), ...zones];
}

/** What is picked in the draft, or else what the lists start on. */
export function coverIn(draft: Draft, standoff: Standoff, character: Character): { cover: string; coverToo: string } {
  const [cover, coverToo] = ["cover", "coverToo"].map((choice) => draft[choiceKey(choice, character.uuid)]);
  return { cover: cover ?? coversFor(standoff, character)[0]?.value ?? "", coverToo: coverToo ?? "" };
}

export function coverChoices(
  standoff: Standoff,
  character: Character,
  draft: Draft,
  optional: boolean,
): Block["choices"] {
  const chosen = coverIn(
    optional ? { [choiceKey("cover", character.uuid)]: "", ...draft } : draft,
    standoff,
    character,
  );
  const list = (choice: keyof typeof chosen, listed: Listed[]): NonNullable<Block["choices"]>[number] => ({
    key: choiceKey(choice, character.uuid),
    label: localize(`House.standoff.Pick.${choice}`),
    options: listed.map((option) => ({ ...option, selected: option.value === chosen[choice] })),
  });
  const others = targetsFor(standoff, character);
  const hasSecond =
    mayHavePair(character, table) && others.length > 1 && others.some(({ value }) => value === chosen.cover);
  return [
    list("cover", [
      ...(optional ? [{ value: "", label: localize("House.standoff.noChange") }] : []),
      ...coversFor(standoff, character),
    ]),
    ...(hasSecond
      ? [
          list("coverToo", [
            { value: "", label: localize("Panel.nobody") },
            ...others.filter(({ value }) => value !== chosen.cover),
          ]),
        ]
      : []),
  ];
}

function stanceBlock(standoff: Standoff, stance: Stance, draft: Draft): Block {
  const { uuid, name, img } = stance.who;
  const who = { name, img, says: postureOf(stance) };
  const character = table.character(uuid);
  if (!character || !actorAt(uuid)?.isOwner || !canBeAttacked(character, table)) return { who };
  const details = { card: standoff.card.id, actor: uuid };
  const isFree = stance.posture === "ready" && !standoff.bloodshed;
  const aim: Button = isFree
    ? { act: "cover", details, label: localize("House.standoff.cover"), primary: true }
    : { act: "coverBySetup", details, label: localize("House.standoff.retarget") };
  const others = offered(
    "standoff",
    { act: "lower", details, label: localize("House.standoff.lower") },
    { act: "leave", details, label: localize("House.standoff.leave") },
  );
  return { who, choices: isFree ? coverChoices(standoff, character, draft, false) : [], buttons: [aim, ...others] };
}

export function joiners(standoff: Standoff): Character[] {
  return ownCharacters().filter(({ uuid }) => !stanceOf(standoff, uuid));
}

function joining(standoff: Standoff, draft: Draft): Block[] {
  const options = joiners(standoff).map(({ uuid, name }) => ({
    value: uuid,
    label: name,
    selected: uuid === draft[JOINER_KEY],
  }));
  const choices = [{ key: JOINER_KEY, label: localize("House.standoff.newcomer"), options }];
  return options.length > 0
    ? [{ choices, buttons: [{ act: "coverBySetup", label: localize("House.standoff.join") }] }]
    : [];
}

export function phaseOf(standoff: Standoff): Block {
  const { bloodshed } = standoff;
  if (!bloodshed) return { heading: localize("House.standoff.name"), note: localize("House.standoff.holding") };
  const starter = game.messages.get(bloodshed.attack)?.isContentVisible ? [bloodshed.starter] : [];
  const values = { starter: namesOf(starter), names: namesOf(yetToFire(standoff, table).map(({ who }) => who)) };
  return { heading: localize("House.standoff.bloodshed"), note: localize("House.standoff.firing", values) };
}

function afterwards(card: HouseCard): Block[] {
  const latest = latestStandoff(table);
  const isLatest = latest?.card.id === card.id;
  const ending = ENDED.get(card) ?? (isLatest ? endingOf(latest, table) : undefined);
  const state = ending ?? (isLatest && !STANDOFF.isOn(table.options) ? "paused" : "over");
  return [
    {
      text: localize("House.standoff.between", { names: namesOf(card.participants) }),
      note: card.state === "undone" ? "" : localize(`House.standoff.Ending.${state}`),
    },
  ];
}

export function standoffBlocks({ card, draft }: ShownCard<HouseCard>): Block[] {
  const standoff = standoffUnderWay(table);
  if (standoff?.card.id !== card.id) return afterwards(card);
  const { heading, note } = phaseOf(standoff);
  const ending = offered("standoff", { act: "end", details: { card: card.id }, label: localize("House.standoff.end") });
  return [
    { heading: standoff.bloodshed && heading, note },
    ...standoff.stances.filter(({ who }) => isSeen(who)).map((stance) => stanceBlock(standoff, stance, draft)),
    ...joining(standoff, draft),
    ...(ending.length > 0 ? [{ buttons: ending }] : []),
  ];
}

export function callerOf({ participants }: HouseCard): string {
  return localize("House.standoff.calledBy", { name: namesOf(participants.slice(0, 1)) });
}
