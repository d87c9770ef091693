// Who covers whom, on the standoff's card and wherever a target is picked.
import { actorAt } from "../../platform/foundry/documents";
import { localize } from "../../platform/foundry/localize";
import { table } from "../../platform/world/table";
import { choosesFor } from "../../platform/world/why-refused";
import type { HouseCard } from "../../rules/model/card";
import type { Character, CharacterRef } from "../../rules/model/character";
import type { Zone } from "../../rules/model/scene";
import { canBeAttacked, sideOf } from "../../rules/scenes/turns";
import type { Draft, SelectOption } from "../../ui/apps/control-types";
import type { Block, Button, Choice } from "../../ui/blocks/block";
import { isHidden } from "../../ui/blocks/picker";
import { offered } from "../../ui/blocks/presses";
import type { ShownCard } from "../../ui/cards/registry";
import { listOf } from "../../ui/format/labels";
import { choiceKey } from "../../ui/roll-panel/declaration";
import { isArmed } from "../primary-weapon/hand";
import { coverable, coverableZones, mayHavePair, ZONE_CHOICE } from "./covering";
import { ownCharacters } from "./forms";
import { type CoverChoices, STANDOFF } from "./key";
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
  return game.user.isGM || !isHidden(who);
}

function namesOf(people: readonly CharacterRef[]): string {
  return listOf(people.filter(isSeen).map(({ name }) => name)) || localize("House.standoff.someone");
}

function zoneLabel(key: "choice" | "covers", { id, name }: Zone): string {
  return localize(id ? `House.standoff.Zone.${key}` : `House.standoff.NoZone.${key}`, { zone: name });
}

export function coverLabel({ targets, zone }: Cover): string {
  return zone ? zoneLabel("covers", zone) : localize("House.standoff.covers", { names: namesOf(targets) });
}

export function postureLabel(stance: Stance): string {
  const { who, posture, zone } = stance;
  const character = table.character(who.uuid);
  if (!character || !canBeAttacked(character, table)) return localize("Turns.outOfIt");
  if (!zone && !isArmed(character, table)) return localize("House.standoff.Posture.unarmed");
  return posture === "covering" ? coverLabel(stance) : localize(`House.standoff.Posture.${posture}`);
}

type CoverOption = Omit<SelectOption, "selected">;

/** Opponents are listed first, but allies can be covered too. */
function targetsFor(standoff: Standoff, character: Character): CoverOption[] {
  const isAlly = (other: Character): boolean => sideOf(other) === sideOf(character);
  const others = isArmed(character, table) ? coverable(standoff, character, table).filter(isSeen) : [];
  return others
    .sort((one, other) => Number(isAlly(one)) - Number(isAlly(other)))
    .map(({ uuid, name }) => ({ value: uuid, label: name }));
}

function coversFor(standoff: Standoff, character: Character): CoverOption[] {
  const inView = { ...standoff, stances: standoff.stances.filter(({ who }) => isSeen(who)) };
  const zones = coverableZones(inView, character, table).map((zone) => ({
    value: ZONE_CHOICE + zone.id,
    label: zoneLabel("choice", zone),
  }));
  return [...targetsFor(standoff, character), ...zones];
}

/** What is picked in the draft. `cover` defaults to the first option. */
export function coverIn(draft: Draft, standoff: Standoff, character: Character): Record<keyof CoverChoices, string> {
  return {
    cover: draft[choiceKey("cover", character.uuid)] ?? coversFor(standoff, character)[0]?.value ?? "",
    coverToo: draft[choiceKey("coverToo", character.uuid)] ?? "",
  };
}

/** If `optional`, the first select has a "no change" option, and starts on it. */
export function coverChoices(standoff: Standoff, character: Character, draft: Draft, optional: boolean): Choice[] {
  const defaults = optional ? { [choiceKey("cover", character.uuid)]: "" } : {};
  const chosen = coverIn({ ...defaults, ...draft }, standoff, character);
  const select = (name: keyof CoverChoices, options: CoverOption[]): Choice => ({
    key: choiceKey(name, character.uuid),
    label: localize(`House.standoff.Pick.${name}`),
    options: options.map((option) => ({ ...option, selected: option.value === chosen[name] })),
  });

  const covers = coversFor(standoff, character);
  const noChange = { value: "", label: localize("House.standoff.noChange") };
  const first = select("cover", optional ? [noChange, ...covers] : covers);

  const targets = targetsFor(standoff, character);
  const others = targets.filter(({ value }) => value !== chosen.cover);
  const coversATarget = others.length < targets.length;
  if (!mayHavePair(character, table) || !coversATarget || others.length === 0) return [first];
  return [first, select("coverToo", [{ value: "", label: localize("Panel.nobody") }, ...others])];
}

function stanceBlock(standoff: Standoff, stance: Stance, draft: Draft): Block {
  const { uuid, name, img } = stance.who;
  const who = { name, img, says: postureLabel(stance) };
  const character = table.character(uuid);
  if (!character || !actorAt(uuid)?.isOwner || !canBeAttacked(character, table)) return { who };
  const details = { card: standoff.card.id, actor: uuid };
  const isFree = stance.posture === "ready" && !standoff.bloodshed;
  const aim: Button = isFree
    ? { ...STANDOFF.press("cover", details), label: localize("House.standoff.cover"), primary: true }
    : { act: "coverBySetup", details, label: localize("House.standoff.retarget") };
  const others = offered(
    STANDOFF,
    { ...STANDOFF.press("lower", details), label: localize("House.standoff.lower") },
    { ...STANDOFF.press("leave", details), label: localize("House.standoff.leave") },
  );
  if (!choosesFor(uuid)) return { who, buttons: others };
  return { who, choices: isFree ? coverChoices(standoff, character, draft, false) : [], buttons: [aim, ...others] };
}

export function joiners(standoff: Standoff): Character[] {
  return ownCharacters().filter(({ uuid }) => !stanceOf(standoff, uuid));
}

function joinBlocks(standoff: Standoff, draft: Draft): Block[] {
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

export function phaseBlock(standoff: Standoff): Block {
  const { bloodshed } = standoff;
  if (!bloodshed) return { heading: localize("House.standoff.name"), note: localize("House.standoff.holding") };
  const starter = game.messages.get(bloodshed.attack)?.isContentVisible ? [bloodshed.starter] : [];
  const values = { starter: namesOf(starter), names: namesOf(yetToFire(standoff, table).map(({ who }) => who)) };
  return { heading: localize("House.standoff.bloodshed"), note: localize("House.standoff.firing", values) };
}

function endedBlocks(card: HouseCard): Block[] {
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
  if (standoff?.card.id !== card.id) return endedBlocks(card);
  const { heading, note } = phaseBlock(standoff);
  const endButtons = offered(STANDOFF, {
    ...STANDOFF.press("end", { card: card.id }),
    label: localize("House.standoff.end"),
  });
  return [
    standoff.bloodshed ? { heading, note } : { note },
    ...standoff.stances.filter(({ who }) => isSeen(who)).map((stance) => stanceBlock(standoff, stance, draft)),
    ...joinBlocks(standoff, draft),
    ...(endButtons.length > 0 ? [{ buttons: endButtons }] : []),
  ];
}

export function calledByLabel({ participants }: HouseCard): string {
  return localize("House.standoff.calledBy", { name: namesOf(participants.slice(0, 1)) });
}
