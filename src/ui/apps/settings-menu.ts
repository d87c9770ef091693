import { SYSTEM_ID } from "../../data/system";
import { SystemWindow } from "./applications";

/** A button for the GM in Foundry's settings, worded by `FM.Menu.<key>.name` and `.hint`. */
export function registerMenu(key: string, icon: string, open: () => Promise<unknown>): void {
  // Foundry constructs and renders this class on each click. It only calls `open`, which may reuse or fetch a window.
  class Opener extends SystemWindow {
    override async render(): Promise<this> {
      await open();
      return this;
    }
  }
  const name = `FM.Menu.${key}.name`;
  game.settings.registerMenu(SYSTEM_ID, key, {
    name,
    label: name,
    hint: `FM.Menu.${key}.hint`,
    icon,
    // Opener is typed by application-types.ts, which Foundry's types do not accept as a window class.
    type: Opener as never,
    restricted: true,
  });
}
