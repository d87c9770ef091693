// Calling a standoff, and marking close quarters.
import { localize } from "../../platform/foundry/localize";
import { warn } from "../../platform/foundry/notifications";
import { send } from "../../platform/referee";
import { table } from "../../platform/world/table";
import { actingCharacter } from "../../platform/world/targets";
import { choosesFor } from "../../platform/world/why-refused";
import { zoneMapOf, tokenOf } from "../../platform/world/zones";
import type { Character } from "../../rules/model/character";
import { sideOf } from "../../rules/scenes/turns";
import { openPicker, pickerItemFor, publicCharacters } from "../../ui/blocks/picker";
import { isArmed } from "../primary-weapon/hand";
import { closeQuarters } from "./close-quarters";
import { STANDOFF } from "./key";

const EVERYWHERE = "everywhere";

export function ownCharacters(): Character[] {
  return publicCharacters().filter(({ uuid }) => choosesFor(uuid));
}

/** Those in a fight, or else those with a token on the map. If that leaves a side empty, all of that side. */
function likelyPresent(everyone: readonly Character[]): Character[] {
  const fighting = everyone.filter(({ uuid }) => table.fightOf(uuid));
  const placed = fighting.length > 0 ? fighting : everyone.filter(({ uuid }) => tokenOf(uuid, game.scenes.current));
  return everyone.filter(
    (character) => placed.includes(character) || !placed.some((other) => sideOf(other) === sideOf(character)),
  );
}

export async function openCall(likelyCaller = actingCharacter()?.uuid): Promise<void> {
  const everyone = publicCharacters();
  const callers = ownCharacters();
  if (callers.length === 0) return warn(localize("House.standoff.nobodyToCall"));
  const present = likelyPresent(everyone);
  return openPicker({
    title: localize("Tool.standoff"),
    note: localize("House.standoff.calling"),
    choice: {
      label: localize("House.standoff.caller"),
      options: callers.map(({ uuid, name }) => ({ value: uuid, label: name, selected: uuid === likelyCaller })),
    },
    heading: localize("House.standoff.who"),
    checkboxes: everyone.map((each) => ({
      ...pickerItemFor(each, present.includes(each)),
      small: isArmed(each, table) ? "" : localize("House.standoff.Posture.unarmed"),
    })),
    submitLabel: localize("House.standoff.call"),
    submit: (actor, ticked) => send(STANDOFF.command("call", { actor, with: ticked })),
  });
}

export function openCloseQuarters(): Promise<void> {
  const zones = game.scenes.current ? zoneMapOf(game.scenes.current).zones : [];
  const marked = closeQuarters(table);
  return openPicker({
    title: localize("Tool.closeQuarters"),
    note: localize("House.standoff.closeRule"),
    heading: localize("House.standoff.close"),
    checkboxes: [
      ...zones.map(({ id, name }) => ({ value: id, label: name, ticked: marked.zones.includes(id) })),
      { value: EVERYWHERE, label: localize("House.standoff.everywhere"), ticked: marked.everywhere },
    ],
    submitLabel: localize("House.standoff.mark"),
    submit(_choice, ticked) {
      const ids = zones.map(({ id }) => id);
      const close = ids.filter((id) => ticked.includes(id));
      const open = ids.filter((id) => !ticked.includes(id));
      return send(STANDOFF.command("markZones", { close, open, everywhere: ticked.includes(EVERYWHERE) }));
    },
  });
}
