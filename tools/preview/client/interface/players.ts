import type { Data } from "../../shared/objects";
import { ApplicationV2 } from "../applications/application";
import { element } from "../core/dom";
import { users } from "../documents/collections";
import type { User } from "../documents/user";

function section(id: string, members: User[]): HTMLElement {
  const rows = members.map(({ id: userId, color, name, isGM, character }) => {
    const role = isGM ? "GM" : character?.name;
    const label = element("span", { class: "player-name" }, role ? `${name} [${role}]` : name);
    return element("li", { class: "player", "data-user-id": userId, style: `--player-color: ${color.css}` }, label);
  });
  return element("div", { id }, element("ol", { class: "players-list" }, ...rows));
}

export class Players extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = { id: "players", tag: "aside", window: { frame: false } };

  override async _renderHTML(): Promise<HTMLElement[]> {
    const inactive = users.filter((user) => !user.active);
    const active = users.filter((user) => user.active);
    return [section("players-inactive", inactive), section("players-active", active)];
  }

  /** Keeps elements that a system added beside the lists, so a render hook that always appends leaves visible duplicates. */
  override _replaceHTML(sections: HTMLElement[], content: HTMLElement): void {
    content.ariaLabel = "Players";
    for (const fresh of sections) {
      const stale = content.querySelector(`#${fresh.id}`);
      if (stale) stale.replaceWith(fresh);
      else content.append(fresh);
    }
  }
}
