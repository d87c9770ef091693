import { onChange } from "../core/changes";
import { button, element, select } from "../core/dom";
import { Hooks } from "../core/hooks";
import { localizeLabel } from "../core/i18n";
import { type Menu, type Registration, settings } from "../core/settings";
import { users } from "../documents/collections";
import type { SidebarTab } from "./sidebar";

function controlFor({ key, choices }: Registration, value: unknown): HTMLInputElement | HTMLSelectElement {
  if (choices) {
    const labels = Object.entries(choices).map(([choice, label]) => [choice, localizeLabel(label)]);
    return select(key, Object.fromEntries(labels), value);
  }
  if (typeof value === "boolean") return element("input", { type: "checkbox", checked: value });
  return element("input", { type: typeof value === "number" ? "number" : "text", value: String(value ?? "") });
}

function settingRow(setting: Registration): HTMLElement {
  const { namespace, key, name = key, hint } = setting;
  const control = controlFor(setting, settings.get(namespace, key));
  control.addEventListener("change", () =>
    settings.set(namespace, key, control.type === "checkbox" ? control.matches(":checked") : control.value),
  );
  const label = element("label", {}, element("span", {}, localizeLabel(name)), control);
  return element("div", { class: "setting" }, label, hint && element("p", { class: "hint" }, localizeLabel(hint)));
}

/** Each press makes a new window of the menu's type. */
function menuRow({ name, label, hint, type: Type }: Menu): HTMLElement {
  const opener = button({}, () => new Type().render(true), localizeLabel(label));
  const note = hint && element("p", { class: "hint" }, localizeLabel(hint));
  return element("div", { class: "setting" }, element("p", {}, localizeLabel(name)), opener, note);
}

export const settingsTab: SidebarTab = {
  id: "settings",
  label: "Settings",
  mount(panel) {
    const mayChange = ({ config, scope }: Registration): boolean =>
      !!config && (scope !== "world" || users.current.isGM);
    const menus = [...settings.menus.values()]
      .filter(({ restricted }) => !restricted || users.current.isGM)
      .map(menuRow);
    const redraw = (): void =>
      panel.replaceChildren(...menus, ...[...settings.settings.values()].filter(mayChange).map(settingRow));
    onChange(["Setting"], redraw);
    Hooks.on("clientSettingChanged", redraw);
    redraw();
  },
};
