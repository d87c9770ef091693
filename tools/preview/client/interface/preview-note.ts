import { LOGINS } from "../../shared/users";
import { element } from "../core/dom";
import { generation, session } from "../core/session";

/** Says that this is not Foundry, and opens to show a link for each user. */
export function previewNote(): HTMLElement {
  const links = LOGINS.map(({ key, id, name }) => {
    const attributes = { href: `?user=${key}`, target: "_blank", "aria-current": String(id === session.userId) };
    return element("a", { ...attributes, "aria-label": `Join as ${name}` }, name.replace(/^Player (?!1)/, ""));
  });
  const summary = element("summary", {}, `A stand-in, not Foundry (V${generation})`);
  const details = element("details", {}, summary, element("nav", { "aria-label": "Join as" }, "Join as", ...links));
  return element("aside", { id: "preview-note", "aria-label": "About the preview" }, details);
}
