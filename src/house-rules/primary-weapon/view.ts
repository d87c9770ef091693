import { localize } from "../../platform/foundry/localize";
import { table } from "../../platform/world/table";
import { setupsOf } from "../../rules/characters/conditions";
import { textOf } from "../../rules/characters/traits";
import type { Character } from "../../rules/model/character";
import type { Block } from "../../ui/blocks/block";
import { offered } from "../../ui/blocks/presses";
import type { HouseRuleView, Places } from "../../ui/blocks/view";
import { optionsOf } from "../../ui/format/labels";
import { choiceKey } from "../../ui/roll-panel/declaration";
import { startSetup } from "../../ui/roll-panel/start-setup";
import { handOf, primaryOf, type Weapon, weaponInHand } from "./hand";
import { CHANGES, handAfter, isWeaponSetup } from "./rule";
import { THROWN } from "./throwing";

const RULE = "primaryWeapon";

function nameOf({ name, pair }: Weapon): string {
  const weapon = name || localize("House.primaryWeapon.unnamed");
  return pair ? localize("House.primaryWeapon.asPair", { weapon }) : weapon;
}

function fields(hero: Character): Block {
  const kinds = optionsOf(["0", "1"], hero.house.matchedPair ? "1" : "0", (pair) =>
    localize(pair === "1" ? "House.primaryWeapon.pair" : "House.primaryWeapon.single"),
  );
  return {
    fields: [
      { key: "primaryWeapon", label: localize("House.primaryWeapon.name"), value: textOf(hero, "primaryWeapon") },
      { key: "matchedPair", label: localize("House.primaryWeapon.carried"), options: kinds },
    ],
  };
}

function armament({ character: hero, playable }: Places["vitals"]): Block[] {
  const primary = primaryOf(hero);
  const held = weaponInHand(hero, table.scene);
  const details = { actor: hero.uuid };
  const named = {
    heading: localize("House.primaryWeapon.name"),
    text: primary ? nameOf(primary) : localize("House.primaryWeapon.noneNamed"),
  };
  const inHand = {
    heading: localize("House.primaryWeapon.inHand"),
    text: held ? nameOf(held) : localize("House.primaryWeapon.nothing"),
  };
  const buttons = [
    ...offered(
      RULE,
      { act: "putDown", details, label: localize("House.primaryWeapon.putDown") },
      { act: "takeUp", details, label: localize("House.primaryWeapon.takeUp") },
    ),
    { act: "change", details, label: localize("House.primaryWeapon.change") },
  ];
  return [named, ...(handOf(hero, table.scene) === "primary" ? [] : [inHand]), ...(playable ? [{ buttons }] : [])];
}

function mayReturnToPrimary(hero: Character): boolean {
  return primaryOf(hero) !== null && handOf(hero, table.scene) !== "primary";
}

function changing({ draft, roller }: Places["choices"]): Block {
  const key = choiceKey("changeWeapon", roller.uuid);
  const primary = primaryOf(roller);
  const changes = CHANGES.filter((change) => change !== "primary" || mayReturnToPrimary(roller));
  const options = optionsOf(["", ...changes], draft[key] ?? "", (change) =>
    localize(`House.primaryWeapon.To.${change || "same"}`, { weapon: primary?.name ?? "" }),
  );
  return { choices: [{ key, label: localize("House.primaryWeapon.weapon"), options }] };
}

export const view: HouseRuleView = {
  vitals: (subject) => (subject.character.kind === "hero" && !subject.editing ? armament(subject) : []),
  // The fields need more width than there is under the pools.
  skills: ({ character, editing }) => (character.kind === "hero" && editing ? [fields(character)] : []),

  choices(subject) {
    const { draft, roller, action, response } = subject;
    if (roller.kind !== "hero") return [];
    const key = choiceKey("throwWeapon", roller.uuid);
    const held = weaponInHand(roller, table.scene);
    if (action === "attack" && !response && held) {
      return [
        {
          choices: [
            {
              key,
              label: localize("House.primaryWeapon.throw", { weapon: nameOf(held) }),
              ticked: Boolean(draft[key]),
            },
          ],
        },
      ];
    }
    const fits = response ? action !== "contest" : action === "attack" || action === "defend";
    const kept = fits ? undefined : setupsOf(roller, table).find(({ id }) => isWeaponSetup(id));
    return [
      ...(action === "setup" && !response ? [changing(subject)] : []),
      ...(kept ? [{ note: localize("House.primaryWeapon.kept", { weapon: kept.name }) }] : []),
    ];
  },

  roll({ card }) {
    const hand = card.state === "undone" ? undefined : handAfter(card);
    const { name } = card.who;
    if (!hand) return [];
    if (hand === "empty")
      return [
        {
          text: localize("House.primaryWeapon.thrown", {
            name,
            weapon: nameOf({ name: THROWN.get(card.roll) ?? "", pair: false }),
          }),
        },
      ];
    return [
      {
        text:
          hand === "primary"
            ? localize("House.primaryWeapon.regained", { name })
            : localize("House.primaryWeapon.changed", { name, weapon: nameOf(hand) }),
      },
    ];
  },

  controls: {
    change({ actor }) {
      const hero = table.character(String(actor));
      if (!hero) return;
      if (!mayReturnToPrimary(hero)) return startSetup(hero, { changeWeapon: "single" });
      return startSetup(hero, { changeWeapon: "primary" }, primaryOf(hero)?.name);
    },
  },
};
