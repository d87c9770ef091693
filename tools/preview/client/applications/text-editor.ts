import type { Data } from "../../shared/objects";
import { CONFIG, type Enricher } from "../core/config";
import { element } from "../core/dom";
import { refuse } from "../core/guards";
import { fromUuid } from "../documents/uuid";

const UUID_PATTERN = /^(Compendium\.[\w-]+\.[\w-]+\.)?\w+\.\w{16}(\.\w+\.\w{16})*$/;

const CONTENT_LINK = {
  pattern: /@(UUID|Compendium|Actor|Item|Scene|JournalEntry|Macro)\[([^\]]+)\](?:{([^}]+)})?/g,
  async enricher([, kind, target = "", label]: RegExpMatchArray): Promise<HTMLElement> {
    const [uuid = ""] = (kind === "UUID" ? target : `${kind}.${target}`).split("#");
    // A target that cannot even be parsed is a broken link like any other.
    const linked = UUID_PATTERN.test(uuid) ? await fromUuid(uuid) : null;
    const attributes = { class: linked ? "content-link" : "content-link broken", "data-link": true, "data-uuid": uuid };
    return element("a", attributes, label ?? linked?.name ?? "Unknown");
  },
};

/** It only looks like a roll: nothing is rolled, and a click does nothing. */
const INLINE_ROLL = {
  pattern: /\[\[(?:\/[a-z]+\s)?(.*?)\]{2,3}(?:{([^}]+)})?/gi,
  enricher: async ([, formula, label]: RegExpMatchArray): Promise<HTMLElement> =>
    element("a", { class: "inline-roll", "data-formula": formula }, label ?? formula),
};

/** Enriched HTML is returned as a string, which loses listeners. This element calls `onRender` so that they can be added. */
class EnrichedContent extends HTMLElement {
  connectedCallback(): void {
    CONFIG.TextEditor.enrichers.find(({ id }) => id === this.getAttribute("enricher"))?.onRender?.(this);
  }
}

customElements.define("enriched-content", EnrichedContent);

function wrapForOnRender({ id, onRender }: Enricher, content: HTMLElement): HTMLElement {
  if (!onRender) return content;
  // A template's document does not upgrade custom elements, so `onRender` does not run yet.
  const wrapper = element("template").content.ownerDocument.createElement("enriched-content");
  wrapper.setAttribute("enricher", id ?? refuse("An enricher with onRender needs an id."));
  wrapper.append(content);
  return wrapper;
}

function textNodes(root: Node): Text[] {
  return [...root.childNodes].flatMap((node) => (node instanceof Text ? [node] : textNodes(node)));
}

/** Removes secrets and turns patterns in the text into elements. It does not sanitise. */
export async function enrichHTML(html: string, options: Data = {}): Promise<string> {
  const template = element("template");
  template.innerHTML = html;
  if (!options.secrets)
    template.content.querySelectorAll("section.secret:not(.revealed)").forEach((secret) => secret.remove());
  for (const config of [CONTENT_LINK, ...CONFIG.TextEditor.enrichers, INLINE_ROLL]) {
    const { pattern, enricher } = config;
    for (const node of textNodes(template.content)) {
      for (const match of [...node.data.matchAll(pattern)].reverse()) {
        const replacement = await enricher(match, options);
        if (!replacement) continue;
        const matched = node.splitText(match.index);
        matched.splitText(match[0].length);
        matched.replaceWith(wrapForOnRender(config, replacement));
      }
    }
  }
  return template.innerHTML;
}
