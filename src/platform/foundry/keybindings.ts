import { SYSTEM_ID } from "../../data/system";

/** The default is Shift and this key. Foundry's controls window lists it as `FM.Key.<action>`. */
export function registerKey(action: string, key: string, press: () => unknown, gmOnly = false): void {
  game.keybindings.register(SYSTEM_ID, action, {
    name: `FM.Key.${action}`,
    // Foundry's types brand the names of modifiers, which are plain strings.
    editable: [{ key, modifiers: ["Shift" as never] }],
    restricted: gmOnly,
    onDown: () => {
      void press();
      return true;
    },
  });
}
