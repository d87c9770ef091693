import { table } from "../../../platform/table";
import { say } from "../../../platform/words";
import type { Character } from "../../../rules/character";
import { setupsOf } from "../../../rules/holdings";
import { handOf, primaryOf, THROWN, type Weapon, weaponInHand } from "../../../rules/house/arms";
import { CHANGES, handAfter, isWeaponSetup } from "../../../rules/house/rules/primary-weapon";
import { textOf } from "../../../rules/house/slots";
import { choiceKey } from "../../../ui/declaring";
import type { Places } from "../../../ui/house-parts";
import { optionsOf } from "../../../ui/labels";
import { type Block, type HouseFace, offered } from "../face";
import { startSetup } from "../setups";

export { primaryWeapon as rule } from "../../../rules/house/rules/primary-weapon";

const RULE = "primaryWeapon";

function nameOf({ name, pair }: Weapon): string {
  const weapon = name || say("House.primaryWeapon.unnamed");
  return pair ? say("House.primaryWeapon.asPair", { weapon }) : weapon;
}

function fields(hero: Character): Block {
  const kinds = optionsOf(["0", "1"], hero.house.matchedPair ? "1" : "0", (pair) =>
    say(pair === "1" ? "House.primaryWeapon.pair" : "House.primaryWeapon.single"),
  );
  return {
    fields: [
      { key: "primaryWeapon", label: say("House.primaryWeapon.name"), value: textOf(hero, "primaryWeapon") },
      { key: "matchedPair", label: say("House.primaryWeapon.carried"), options: kinds },
    ],
  };
}

function armament({ character: hero, playable }: Places["vitals"]): Block[] {
  const primary = primaryOf(hero);
  const held = weaponInHand(hero, table.scene);
  const details = { actor: hero.uuid };
  const named = {
    heading: say("House.primaryWeapon.name"),
    text: primary ? nameOf(primary) : say("House.primaryWeapon.noneNamed"),
  };
  const inHand = {
    heading: say("House.primaryWeapon.inHand"),
    text: held ? nameOf(held) : say("House.primaryWeapon.nothing"),
  };
  const buttons = [
    ...offered(
      RULE,
      { act: "putDown", details, label: say("House.primaryWeapon.putDown") },
      { act: "takeUp", details, label: say("House.primaryWeapon.takeUp") },
    ),
    { act: "change", details, label: say("House.primaryWeapon.change") },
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
    say(`House.primaryWeapon.To.${change || "same"}`, { weapon: primary?.name ?? "" }),
  );
  return { choices: [{ key, label: say("House.primaryWeapon.weapon"), options }] };
}

export const face: HouseFace = {
  vitals: (subject) => (subject.character.kind === "hero" && !subject.editing ? armament(subject) : []),
  // The fields need more width than there is under the pools.
  skills: ({ character, editing }) => (character.kind === "hero" && editing ? [fields(character)] : []),

  choices(subject) {
    const { draft, roller, action, answer } = subject;
    if (roller.kind !== "hero") return [];
    const key = choiceKey("throwWeapon", roller.uuid);
    const held = weaponInHand(roller, table.scene);
    if (action === "attack" && !answer && held) {
      return [
        {
          choices: [
            { key, label: say("House.primaryWeapon.throw", { weapon: nameOf(held) }), ticked: Boolean(draft[key]) },
          ],
        },
      ];
    }
    const fits = answer ? action !== "contest" : action === "attack" || action === "defend";
    const kept = fits ? undefined : setupsOf(roller, table).find(({ id }) => isWeaponSetup(id));
    return [
      ...(action === "setup" && !answer ? [changing(subject)] : []),
      ...(kept ? [{ note: say("House.primaryWeapon.kept", { weapon: kept.name }) }] : []),
    ];
  },

  roll({ card }) {
    const hand = card.state === "undone" ? undefined : handAfter(card);
    const { name } = card.who;
    if (!hand) return [];
    if (hand === "empty")
      return [
        {
          text: say("House.primaryWeapon.thrown", {
            name,
            weapon: nameOf({ name: THROWN.in(card.roll) ?? "", pair: false }),
          }),
        },
      ];
    return [
      {
        text:
          hand === "primary"
            ? say("House.primaryWeapon.regained", { name })
            : say("House.primaryWeapon.changed", { name, weapon: nameOf(hand) }),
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
