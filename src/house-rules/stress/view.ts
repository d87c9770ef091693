import { localize } from "../../platform/foundry/localize";
import { warn } from "../../platform/foundry/notifications";
import { canObserve } from "../../platform/world/models";
import { characterOf, table } from "../../platform/world/table";
import { POOLS } from "../../rules/model/pool";
import type { Tickbox } from "../../ui/blocks/block";
import type { HouseRuleView } from "../../ui/blocks/view";
import { hasStress, STRESS, stressId, stressOf } from "./rule";

/** A token bar shows the boxes, but a number typed into it would go to the pool beneath them. */
function refuseTypedPools(actor: Actor, changes: Actor.UpdateData): boolean {
  const changed = (path: string): boolean => foundry.utils.hasProperty(changes, `system.${path}`);
  const character = STRESS.isOn(table.options) ? characterOf(actor) : undefined;
  const isTyped =
    POOLS.some((pool) => changed(`${pool}.value`)) && !changed("ledger") && !changed("skills") && !changed("house");
  if (
    !character ||
    !hasStress(character) ||
    !isTyped ||
    (character.kind !== "hero" && POOLS.some((pool) => changed(`${pool}.max`)))
  )
    return true;
  warn(localize("House.stress.useBoxes"));
  return false;
}

export const view: HouseRuleView = {
  init: () => Hooks.on("preUpdateActor", refuseTypedPools),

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
    const track = localize(`Track.${pool}`);
    const numbered = boxes.map((hit, index) =>
      box(index + 1, hit !== "", String(index + 1), localize("House.stress.box", { track, size: index + 1 })),
    );
    return [
      {
        boxes: [
          ...numbered,
          box(boxes.length + 1, fall !== "", "×", localize(pool === "grit" ? "Status.out" : "Status.broken")),
        ],
      },
    ];
  },

  response({ card, response }) {
    const { uuid, name, kind } = response.who;
    const target = table.character(uuid);
    if (!target || !card.harm || !response.hit?.diverted) return [];
    const { boxes, fall } = stressOf(target, card.harm.pool, card.scene);
    const id = stressId(card, response);
    if (fall === id)
      return [
        {
          text: `${localize("House.stress.noBox")} ${localize(card.harm.pool === "grit" ? "Hit.out" : "Hit.broken", { name })}`,
        },
      ];
    return boxes.includes(id) && (kind === "hero" || canObserve(uuid))
      ? [{ text: localize("House.stress.checks", { size: boxes.indexOf(id) + 1 }) }]
      : [];
  },
};
