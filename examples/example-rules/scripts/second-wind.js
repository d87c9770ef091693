// Second wind: once a scene, a hero may pay a chip to get Grit back. A button, a command and a card.

const GRIT_REGAINED = 2;

/**
 * @param {import("field-manual-1931").Api["toolkit"]} toolkit
 * @returns {import("field-manual-1931").HouseRuleDefinition}
 */
export function secondWind(toolkit) {
  const { addToTrack, localize, newHouseCard, offered, refuse, requireChip, requireOwned } = toolkit;
  const key = new toolkit.RuleKey("example-second-wind");
  const taken = new toolkit.RuleStateKey("example-second-wind");

  /**
   * It changes nothing itself. The system applies the card's effects, and takes them back if the GM presses Undo.
   * @param {import("field-manual-1931").CommandContext} context
   * @param {{ actor: string }} details
   */
  function take(context, { actor }) {
    const { id, table } = context;
    const hero = requireOwned(context, actor);
    requireChip(hero);
    if (hero.grit.value === hero.grit.max) refuse("example-second-wind.unhurt", { name: hero.name });
    if (taken.latest(hero.notes, table.scene)) refuse("example-second-wind.taken", { name: hero.name });
    const effects = [
      addToTrack(hero.uuid, "chips", -1, `${id}:chip`),
      addToTrack(hero.uuid, "grit", GRIT_REGAINED, `${id}:grit`),
      taken.recordOn(hero.uuid, `${id}:taken`, true, table.scene),
    ];
    return { card: { ...newHouseCard(context, key, [hero]), effects } };
  }

  return {
    id: key.id,
    theme: "harm",
    rule: { commands: { take } },

    view: {
      // `offered` tries the command, and leaves out a button that would be refused.
      sheetButtons: ({ character }) =>
        offered(key, { act: "take", details: { actor: character.uuid }, label: localize(`House.${key.id}.name`) }),

      card: ({ card }) => ({
        kicker: localize(`House.${key.id}.name`),
        title: card.participants[0]?.name ?? "",
        portrait: card.participants[0]?.img,
        blocks: [{ icon: "chip", text: localize(`House.${key.id}.told`, { grit: GRIT_REGAINED }) }],
      }),
    },
  };
}
