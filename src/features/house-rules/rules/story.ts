import { table } from "../../../platform/table";
import { say } from "../../../platform/words";
import type { Character } from "../../../rules/character";
import { hooksOf, PULLED, STORY_FIELDS } from "../../../rules/house/rules/story";
import { textOf } from "../../../rules/house/slots";
import { type Block, type HouseFace, isOn } from "../face";
import { openOverview } from "../overview";

export { story as rule } from "../../../rules/house/rules/story";

function factsOf(hero: Character): { label: string; text: string }[] {
  return STORY_FIELDS.map((key) => ({ label: say(`House.story.field.${key}`), text: textOf(hero, key).trim() })).filter(
    ({ text }) => text,
  );
}

function sectionFor(hero: Character): Block[] {
  const facts = factsOf(hero);
  const hooks = hooksOf(hero);
  const small = say(isOn("compels") ? "House.story.pullAsCompel" : "House.story.pull");
  const buttons = hooks.map((hook) => ({
    act: "pull",
    details: { actor: hero.uuid, hook },
    icon: "hook",
    label: hook,
    small,
  }));
  return [{ who: hero, facts, buttons, note: facts.length + hooks.length > 0 ? "" : say("House.story.nothingYet") }];
}

export const face: HouseFace = {
  tools: [
    {
      id: "stories",
      icon: "quill",
      use: () =>
        openOverview({ rule: "story", title: say("Tool.stories"), sections: () => table.party().map(sectionFor) }),
    },
  ],

  notes({ character, editing, playable }) {
    if (character.kind !== "hero") return [];
    const heading = say("House.story.heading");
    if (editing) {
      const lines = STORY_FIELDS.map((key) => ({
        key,
        label: say(`House.story.field.${key}`),
        value: textOf(character, key),
      }));
      return [
        {
          heading,
          fields: [
            ...lines,
            { key: "hooks", label: say("House.story.writeHooks"), value: textOf(character, "hooks"), long: true },
          ],
        },
      ];
    }
    const hooks = hooksOf(character);
    const facts = [
      ...factsOf(character),
      ...(hooks.length > 0 ? [{ label: say("House.story.hooks"), text: hooks.join("\n") }] : []),
    ];
    return [
      {
        heading,
        facts,
        note: facts.length > 0 ? "" : say(playable ? "House.story.pressEdit" : "House.story.nothingYet"),
      },
    ];
  },

  card: ({ card }) => ({
    kicker: say("House.story.kicker"),
    title: card.participants[0]?.name ?? "",
    portrait: card.participants[0]?.img,
    blocks: [{ quote: { text: PULLED.in(card) ?? "" } }],
  }),
};
