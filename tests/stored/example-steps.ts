// Made-up steps, from a shape that no release ever had to today's. The browser test compiles this file into the system.
const OURS = "field-manual-1931";

function rename(holder, from, to) {
  if (!holder || !(from in holder)) return;
  holder[to] = holder[from];
  Reflect.deleteProperty(holder, from);
}

const OLD = "old: ";

/** Each turns today's shape into the made-up one when `back` is set. */
function renames(back) {
  const move = (holder, old, now) => (back ? rename(holder, now, old) : rename(holder, old, now));
  // Foundry drops a field that is not in the schema, so these steps change values. Flags have no schema.
  const reword = (holder, key) => {
    if (holder?.[key]) holder[key] = back ? OLD + holder[key] : holder[key].replace(OLD, "");
  };
  return {
    Actor({ name, system }) {
      if (name?.includes("Cursed")) throw new Error("It is <cursed>.");
      for (const entry of system?.ledger ?? []) reword(entry, "id");
    },
    Item: (item) => reword(item, "name"),
    ChatMessage: ({ system }) => reword(system, "reason"),
    Scene: ({ flags }) => move(flags?.[OURS]?.layout, "goal", "objective"),
    Drawing: ({ flags }) => move(flags?.[OURS], "caption", "label"),
    Combat: ({ flags }) => move(flags?.[OURS]?.turns, "ticks", "marks"),
    Combatant: ({ flags }) => move(flags?.[OURS], "chair", "seat"),
    settings: (values) => move(values.clocks, "dials", "clocks"),
  };
}

export const stepsTo = (to) => [{ to, ...renames(false) }];
export const BACKWARDS = renames(true);
