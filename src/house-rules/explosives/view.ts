import { actorAt } from "../../platform/foundry/documents";
import { localize, localizeCount } from "../../platform/foundry/localize";
import { warn } from "../../platform/foundry/notifications";
import { table } from "../../platform/world/table";
import { mapOf } from "../../platform/world/zones";
import { skillLike } from "../../rules/characters/skills";
import type { Character } from "../../rules/model/character";
import { usualAttackSkill } from "../../rules/rolls/harm";
import { attackTotalAgainst } from "../../rules/rolls/roll-card";
import { crossingOf, zoneUnder } from "../../rules/scenes/zones";
import type { Draft, SelectOption } from "../../ui/apps/control-types";
import type { Block } from "../../ui/blocks/block";
import { charactersInTheOpen, openPicker, pickerItemFor } from "../../ui/blocks/picker";
import { offered } from "../../ui/blocks/presses";
import type { HouseRuleView } from "../../ui/blocks/view";
import { listOf, onLadder } from "../../ui/format/labels";
import { startRoll } from "../../ui/roll-panel";
import { choiceKey } from "../../ui/roll-panel/declaration";
import { THROWN } from "../primary-weapon/throwing";
import { BLAST, SPARED } from "./blast";
import { catcherOn, CAUGHT, THROWING_SKILL } from "./rule";

function standingIn(zone: string, thrower: Character): Character[] {
  return charactersInTheOpen().filter(({ uuid }) => uuid !== thrower.uuid && zoneUnder(uuid, table) === zone);
}

/** Those with someone in them. The likeliest comes first: within a throw, and with the fewest friends in it. */
function zoneOptions(thrower: Character): SelectOption[] {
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
        label: localize(far ? "House.explosives.farZone" : "House.explosives.zone", values),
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
    unplaced.length > 0 ? [{ value: "", label: localize("House.explosives.elsewhere"), selected: false }] : [];
  const skill = skillLike(skillList, THROWING_SKILL) ?? skillLike(skillList, "shoot") ?? usualAttackSkill(thrower);
  return openPicker({
    title: localize("House.explosives.title", { name: thrower.name }),
    width: 540,
    note: localize("House.explosives.rule"),
    choice:
      zones.length > 0 ? { label: localize("House.explosives.at"), options: [...zones, ...elsewhere] } : undefined,
    heading: localize(zones.length > 0 ? "House.explosives.alsoThere" : "House.explosives.there"),
    ticks: unplaced.map((character) => pickerItemFor(character, false)),
    submitLabel: localize("House.explosives.aim"),
    async submit(zone, ticked) {
      const targets = [...(zone ? standingIn(zone, thrower).map(({ uuid }) => uuid) : []), ...ticked];
      if (targets.length === 0) return warn(localize("House.explosives.nobodyThere"));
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

export const view: HouseRuleView = {
  choices({ draft, roller, action, response }) {
    if (action !== "attack" || response || roller.pressure !== null) return [];
    const key = choiceKey("explosive", roller.uuid);
    if (draft[key]) return [{ choices: [{ key, label: localize("House.explosives.chosen"), ticked: true }] }];
    return [
      {
        buttons: [
          { act: "aim", details: { actor: roller.uuid }, label: localize("House.explosives.throw"), icon: "zone" },
        ],
      },
    ];
  },

  dice({ card, roll }) {
    const among = roll === card.roll && BLAST.get(roll);
    return among ? [{ note: localizeCount("House.explosives.shared", among) }] : [];
  },

  response({ card, response, message }) {
    if (card.state === "undone") return [];
    const { uuid, name } = response.who;
    const isBlast = BLAST.get(response) !== undefined;
    const seenWeapon = message.isContentVisible && THROWN.get(card.roll);
    const object = isBlast ? localize("House.explosives.live") : seenWeapon || localize("House.explosives.object");
    const details = { card: card.id, revision: card.revision, actor: uuid, name: object };
    const buttons = offered("explosives", {
      act: "catch",
      details,
      label: localize("House.explosives.catch"),
      primary: true,
    });
    const blocks: (Block | false)[] = [
      isBlast &&
        message.isContentVisible && {
          note: localize("House.explosives.share", { share: onLadder(attackTotalAgainst(card, response)) }),
        },
      buttons.length > 0 && {
        buttons,
        note: localize(isBlast ? "House.explosives.catchBlast" : "House.explosives.catchObject"),
      },
      catcherOn(card) === response && {
        icon: "setup",
        text: localize("House.explosives.caught", { name, object: CAUGHT.get(response) ?? "" }),
      },
      !response.roll && SPARED.get(response) === true && { note: localize("House.explosives.needless") },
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
