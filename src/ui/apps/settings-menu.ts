import { SYSTEM_ID } from "../../data/system";
import { SystemWindow } from "./applications";

/** A button for the GM in Foundry's settings, worded by `FM.Menu.<key>.name` and `.hint`. */
export function registerMenu(key: string, icon: string, open: () => Promise<unknown>): void {
  // Foundry wants a window class now. This one stands in, so that the real one can load when it is asked for.
  class Opener extends SystemWindow {
    override async render(): Promise<this> {
      await open();
      return this;
    }
  }
  const name = `FM.Menu.${key}.name`;
  // Panel is this system's own description of Foundry's class; see applications.ts.
  game.settings.registerMenu(SYSTEM_ID, key, {
    name,
    label: name,
    hint: `FM.Menu.${key}.hint`,
    icon,
    type: Opener as never,
    restricted: true,
  });
}
