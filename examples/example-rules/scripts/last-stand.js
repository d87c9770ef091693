// Last stand: a hero who is down to half their Grit attacks with a bonus. One hook and one setting.

/** @type {import("field-manual-1931").HouseRuleDefinition} */
export const lastStand = {
  id: "example-last-stand",
  theme: "dice",
  settings: { bonus: ["1", "2"] },

  rule: (settings) => ({
    modifiers(modifiers, { roller, action, response }) {
      // `response` is given when the roller is defending against this action.
      const attacks = action === "attack" && !response;
      const isHurt = roller.grit.value <= roller.grit.max / 2;
      if (roller.kind !== "hero" || !attacks || !isHurt) return modifiers;
      return {
        ...modifiers,
        bonuses: [
          ...modifiers.bonuses,
          { source: "house", id: "House.example-last-stand.name", name: "", value: Number(settings.bonus) },
        ],
      };
    },
  }),
};
