import { SYSTEM_ID } from "../../data/system";

/** Shift and this key, until the user chooses another in Foundry's controls window, where it is `FM.Key.<action>`. */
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
