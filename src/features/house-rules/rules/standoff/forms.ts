// Calling a standoff, and marking close quarters.
import { actorAt } from "../../../../platform/documents";
import { send } from "../../../../platform/referee";
import { table } from "../../../../platform/table";
import { actingCharacter } from "../../../../platform/targets";
import { say, warn } from "../../../../platform/words";
import { mapOf, tokenOf } from "../../../../platform/zones";
import type { Character } from "../../../../rules/character";
import { isArmed } from "../../../../rules/house/arms";
import { closeQuarters } from "../../../../rules/house/rules/standoff/close-quarters";
import { sideOf } from "../../../../rules/turns";
import { commandOf } from "../../face";
import { charactersInTheOpen, openPicking, tickFor } from "../../picking";

const EVERYWHERE = "everywhere";

export function ownCharacters(): Character[] {
  return charactersInTheOpen().filter(({ uuid }) => actorAt(uuid)?.isOwner);
}

/** Those in the fight, or else on the map. A side with nobody in either place is all there. */
function likelyPresent(everyone: readonly Character[]): Character[] {
  const fighting = everyone.filter(({ uuid }) => table.fightOf(uuid));
  const placed = fighting.length > 0 ? fighting : everyone.filter(({ uuid }) => tokenOf(uuid, game.scenes.current));
  return everyone.filter(
    (character) => placed.includes(character) || !placed.some((other) => sideOf(other) === sideOf(character)),
  );
}

export async function openCall(likelyCaller = actingCharacter()?.uuid): Promise<void> {
  const everyone = charactersInTheOpen();
  const callers = ownCharacters();
  if (callers.length === 0) return warn(say("House.standoff.nobodyToCall"));
  const present = likelyPresent(everyone);
  return openPicking({
    title: say("Tool.standoff"),
    note: say("House.standoff.calling"),
    choice: {
      label: say("House.standoff.caller"),
      options: callers.map(({ uuid, name }) => ({ value: uuid, label: name, selected: uuid === likelyCaller })),
    },
    heading: say("House.standoff.who"),
    ticks: everyone.map((each) => ({
      ...tickFor(each, present.includes(each)),
      small: isArmed(each, table) ? "" : say("House.standoff.Posture.unarmed"),
    })),
    submitLabel: say("House.standoff.call"),
    submit: (actor, ticked) => send(commandOf("standoff", { act: "call", details: { actor, with: ticked } })),
  });
}

export function openCloseQuarters(): Promise<void> {
  const zones = game.scenes.current ? mapOf(game.scenes.current).zones : [];
  const marked = closeQuarters(table);
  return openPicking({
    title: say("Tool.closeQuarters"),
    note: say("House.standoff.closeRule"),
    heading: say("House.standoff.close"),
    ticks: [
      ...zones.map(({ id, name }) => ({ value: id, label: name, ticked: marked.zones.includes(id) })),
      { value: EVERYWHERE, label: say("House.standoff.everywhere"), ticked: marked.everywhere },
    ],
    submitLabel: say("House.standoff.mark"),
    submit(_choice, ticked) {
      const idsThatAre = (close: boolean): string[] =>
        zones.flatMap(({ id }) => (ticked.includes(id) === close ? id : []));
      const details = { close: idsThatAre(true), open: idsThatAre(false), everywhere: ticked.includes(EVERYWHERE) };
      return send(commandOf("standoff", { act: "markZones", details }));
    },
  });
}
