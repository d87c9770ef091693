import { localize } from "../../platform/foundry/localize";
import { table } from "../../platform/world/table";
import { textOf } from "../../rules/characters/traits";
import type { Character } from "../../rules/model/character";
import type { Block } from "../../ui/blocks/block";
import { openOverview } from "../../ui/blocks/overview";
import type { HouseRuleView } from "../../ui/blocks/view";
import { COMPELS } from "../compels/rule";
import { hooksOf, PULLED, STORY_FIELDS } from "./rule";

function factsOf(hero: Character): { label: string; text: string }[] {
  return STORY_FIELDS.map((key) => ({
    label: localize(`House.story.field.${key}`),
    text: textOf(hero, key).trim(),
  })).filter(({ text }) => text);
}

function sectionFor(hero: Character): Block[] {
  const facts = factsOf(hero);
  const hooks = hooksOf(hero);
  const small = localize(COMPELS.isOn(table.options) ? "House.story.pullAsCompel" : "House.story.pull");
  const buttons = hooks.map((hook) => ({
    act: "pull",
    details: { actor: hero.uuid, hook },
    icon: "hook",
    label: hook,
    small,
  }));
  return [
    { who: hero, facts, buttons, note: facts.length + hooks.length > 0 ? "" : localize("House.story.nothingYet") },
  ];
}

export const view: HouseRuleView = {
  tools: [
    {
      id: "stories",
      icon: "quill",
      use: () =>
        openOverview({ rule: "story", title: localize("Tool.stories"), sections: () => table.party().map(sectionFor) }),
    },
  ],

  notes({ character, editing, playable }) {
    if (character.kind !== "hero") return [];
    const heading = localize("House.story.heading");
    if (editing) {
      const lines = STORY_FIELDS.map((key) => ({
        key,
        label: localize(`House.story.field.${key}`),
        value: textOf(character, key),
      }));
      return [
        {
          heading,
          fields: [
            ...lines,
            { key: "hooks", label: localize("House.story.writeHooks"), value: textOf(character, "hooks"), long: true },
          ],
        },
      ];
    }
    const hooks = hooksOf(character);
    const facts = [
      ...factsOf(character),
      ...(hooks.length > 0 ? [{ label: localize("House.story.hooks"), text: hooks.join("\n") }] : []),
    ];
    return [
      {
        heading,
        facts,
        note: facts.length > 0 ? "" : localize(playable ? "House.story.pressEdit" : "House.story.nothingYet"),
      },
    ];
  },

  card: ({ card }) => ({
    kicker: localize("House.story.kicker"),
    title: card.participants[0]?.name ?? "",
    portrait: card.participants[0]?.img,
    blocks: [{ quote: { text: PULLED.get(card) ?? "" } }],
  }),
};
