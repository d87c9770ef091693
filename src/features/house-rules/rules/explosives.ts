import { actorAt } from "../../../platform/documents";
import { table } from "../../../platform/table";
import { say, sayCount, warn } from "../../../platform/words";
import { mapOf } from "../../../platform/zones";
import type { Character } from "../../../rules/character";
import { usualAttackSkill } from "../../../rules/harm";
import { threatTo } from "../../../rules/house/answers";
import { BLAST, SPARED, THROWN, zoneUnder } from "../../../rules/house/arms";
import { catcherOn, CAUGHT, THROWING_SKILL } from "../../../rules/house/rules/explosives";
import { skillLike } from "../../../rules/skills";
import { crossingOf } from "../../../rules/zones";
import type { Draft } from "../../../ui/controls";
import { choiceKey } from "../../../ui/declaring";
import { listOf, onLadder, type Option } from "../../../ui/labels";
import { startRoll } from "../../../ui/roll-panel";
import { type Block, type HouseFace, offered } from "../face";
import { charactersInTheOpen, openPicking, tickFor } from "../picking";

export { explosives as rule } from "../../../rules/house/rules/explosives";

function standingIn(zone: string, thrower: Character): Character[] {
  return charactersInTheOpen().filter(({ uuid }) => uuid !== thrower.uuid && zoneUnder(uuid, table) === zone);
}

/** Those with someone in them. The likeliest comes first: within a throw, and with the fewest friends in it. */
function zoneOptions(thrower: Character): Option[] {
  const map = game.scenes.current ? mapOf(game.scenes.current) : { zones: [], crossings: [] };
  const from = table.options.firstSession ? "" : zoneUnder(thrower.uuid, table);
  const zones = map.zones.map(({ id, name }) => {
    const there = standingIn(id, thrower);
    const friends = there.filter(({ kind }) => (kind === "hero") === (thrower.kind === "hero")).length;
    return { id, name, there, friends, far: from !== "" && from !== id && !crossingOf(map, from, id) };
  });
  return zones
    .filter(({ there }) => there.length > 0)
    .sort((one, other) => Number(one.far) - Number(other.far) || one.friends - other.friends)
    .map(({ id, name, there, far }) => {
      const values = { zone: name, names: listOf(there.map((each) => each.name)) };
      return {
        value: id,
        label: say(far ? "House.explosives.farZone" : "House.explosives.zone", values),
        selected: false,
      };
    });
}

/** The roll panel does the rest, so that odds, Setups, chips and teamwork are as for any attack. */
function chooseBlast(thrower: Character, draft: Draft): Promise<void> {
  const zones = zoneOptions(thrower);
  const unplaced = standingIn("", thrower);
  const { skillList } = thrower;
  const elsewhere =
    unplaced.length > 0 ? [{ value: "", label: say("House.explosives.elsewhere"), selected: false }] : [];
  const skill = skillLike(skillList, THROWING_SKILL) ?? skillLike(skillList, "shoot") ?? usualAttackSkill(thrower);
  return openPicking({
    title: say("House.explosives.title", { name: thrower.name }),
    width: 540,
    note: say("House.explosives.rule"),
    choice: zones.length > 0 ? { label: say("House.explosives.at"), options: [...zones, ...elsewhere] } : undefined,
    heading: say(zones.length > 0 ? "House.explosives.alsoThere" : "House.explosives.there"),
    ticks: unplaced.map((character) => tickFor(character, false)),
    submitLabel: say("House.explosives.aim"),
    async submit(zone, ticked) {
      const targets = [...(zone ? standingIn(zone, thrower).map(({ uuid }) => uuid) : []), ...ticked];
      if (targets.length === 0) return warn(say("House.explosives.nobodyThere"));
      const plan = {
        targets,
        draft: {
          ...draft,
          [choiceKey("explosive", thrower.uuid)]: "yes",
          [choiceKey("blastOn", thrower.uuid)]: targets.join(),
        },
      };
      await startRoll(actorAt(thrower.uuid), skill, false, { action: "attack", pool: "grit", ...plan });
      return true;
    },
  });
}

export const face: HouseFace = {
  choices({ draft, roller, action, answer }) {
    if (action !== "attack" || answer || roller.pressure !== null) return [];
    const key = choiceKey("explosive", roller.uuid);
    if (draft[key]) return [{ choices: [{ key, label: say("House.explosives.chosen"), ticked: true }] }];
    return [
      {
        buttons: [{ act: "aim", details: { actor: roller.uuid }, label: say("House.explosives.throw"), icon: "zone" }],
      },
    ];
  },

  dice({ card, roll }) {
    const among = roll === card.roll && BLAST.in(roll);
    return among ? [{ note: sayCount("House.explosives.shared", among) }] : [];
  },

  answer({ card, answer, message }) {
    if (card.state === "undone") return [];
    const { uuid, name } = answer.who;
    const isBlast = BLAST.in(answer) !== undefined;
    const seenWeapon = message.isContentVisible && THROWN.in(card.roll);
    const object = isBlast ? say("House.explosives.live") : seenWeapon || say("House.explosives.object");
    const details = { card: card.id, revision: card.revision, actor: uuid, name: object };
    const buttons = offered("explosives", {
      act: "catch",
      details,
      label: say("House.explosives.catch"),
      primary: true,
    });
    const blocks: (Block | false)[] = [
      isBlast &&
        message.isContentVisible && {
          note: say("House.explosives.share", { share: onLadder(threatTo(card, answer)) }),
        },
      buttons.length > 0 && {
        buttons,
        note: say(isBlast ? "House.explosives.catchBlast" : "House.explosives.catchObject"),
      },
      catcherOn(card) === answer && {
        icon: "setup",
        text: say("House.explosives.caught", { name, object: CAUGHT.in(answer) ?? "" }),
      },
      !answer.roll && SPARED.in(answer) === true && { note: say("House.explosives.needless") },
    ];
    return blocks.flatMap((block) => block || []);
  },

  controls: {
    aim({ actor }, draft) {
      const thrower = table.character(String(actor));
      return thrower && chooseBlast(thrower, draft);
    },
  },
};
