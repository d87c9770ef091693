// Made-up steps, from a shape that no release ever had to today's. The browser test compiles this file into the system.
const OURS = "field-manual-1931";

function rename(holder, from, to) {
  if (!holder || !(from in holder)) return;
  holder[to] = holder[from];
  Reflect.deleteProperty(holder, from);
}

/** Each turns today's shape into the made-up one when `back` is set. */
function renames(back) {
  const move = (holder, old, now) => (back ? rename(holder, now, old) : rename(holder, old, now));
  const stateBefore = back ? "closed" : "shut";
  const stateAfter = back ? "shut" : "closed";
  return {
    Actor({ system }) {
      if (system?.cursed) throw new Error("It is <cursed>.");
      move(system, "health", "grit");
    },
    Item: ({ system }) => move(system, "when", "situation"),
    ChatMessage: ({ system }) => {
      if (system.state === stateBefore) system.state = stateAfter;
    },
    Scene: ({ flags }) => move(flags?.[OURS]?.layout, "goal", "objective"),
    Drawing: ({ flags }) => move(flags?.[OURS], "caption", "label"),
    Combat: ({ flags }) => move(flags?.[OURS]?.turns, "ticks", "marks"),
    Combatant: ({ flags }) => move(flags?.[OURS], "chair", "seat"),
    settings: (values) => move(values.clocks, "dials", "clocks"),
  };
}

export const stepsTo = (to) => [{ to, ...renames(false) }];
export const BACKWARDS = renames(true);
