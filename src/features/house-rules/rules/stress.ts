import { canStudy } from "../../../platform/documents";
import { characterOf, table } from "../../../platform/table";
import { say, warn } from "../../../platform/words";
import { hasStress, stressId, stressOf } from "../../../rules/house/rules/stress";
import { POOLS } from "../../../rules/pools";
import { type HouseFace, isOn, type Tickbox } from "../face";

export { stress as rule } from "../../../rules/house/rules/stress";

// A token bar shows the boxes, but a number typed into it would go to the pool beneath them.
Hooks.on("preUpdateActor", (actor, changes) => {
  const changed = (path: string): boolean => foundry.utils.hasProperty(changes, `system.${path}`);
  const character = isOn("stress") ? characterOf(actor) : undefined;
  const isTyped =
    POOLS.some((pool) => changed(`${pool}.value`)) && !changed("ledger") && !changed("skills") && !changed("house");
  if (
    !character ||
    !hasStress(character) ||
    !isTyped ||
    (character.kind !== "hero" && POOLS.some((pool) => changed(`${pool}.max`)))
  )
    return true;
  warn(say("House.stress.useBoxes"));
  return false;
});

export const face: HouseFace = {
  rewords: [
    "Summary.rest",
    "Party.Ask.endScene",
    "Lesson.hit",
    "Refusal.hitTooSmall",
    "Print.Rule.out.text",
    "Print.Rule.broken.text",
    "Print.Rule.rest.text",
    "Print.Rule.wound.text",
  ],

  pool({ character, pool, playable }) {
    if (!hasStress(character)) return [];
    const { boxes, fall } = stressOf(character, pool, table.scene);
    const box = (size: number, checked: boolean, label: string, spoken: string): Tickbox => ({
      label,
      spoken,
      checked,
      ...(playable && { act: "toggle", details: { actor: character.uuid, pool, size, checked: !checked } }),
    });
    const track = say(`Track.${pool}`);
    const numbered = boxes.map((hit, index) =>
      box(index + 1, hit !== "", String(index + 1), say("House.stress.box", { track, size: index + 1 })),
    );
    return [
      {
        boxes: [
          ...numbered,
          box(boxes.length + 1, fall !== "", "×", say(pool === "grit" ? "Status.out" : "Status.broken")),
        ],
      },
    ];
  },

  answer({ card, answer }) {
    const { uuid, name, kind } = answer.who;
    const target = table.character(uuid);
    if (!target || !card.harm || !answer.hit?.diverted) return [];
    const { boxes, fall } = stressOf(target, card.harm.pool, card.scene);
    const id = stressId(card, answer);
    if (fall === id)
      return [
        { text: `${say("House.stress.noBox")} ${say(card.harm.pool === "grit" ? "Hit.out" : "Hit.broken", { name })}` },
      ];
    return boxes.includes(id) && (kind === "hero" || canStudy(uuid))
      ? [{ text: say("House.stress.checks", { size: boxes.indexOf(id) + 1 }) }]
      : [];
  },
};
