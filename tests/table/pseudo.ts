// A made-up language: no plain letters, and a third longer than English.
import { cpSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { defaultSystemFolder } from "../../tools/preview/server/system";

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const MARKED = "áþçðéƒğĥíĵķłɱñóþǫřšŧúνŵ×ýžÁßÇÐÉƑĞĤÍĴĶŁΜÑÓÞǪŘŠŦÚƲŴΧÝŽ";

export function pseudo(text) {
  return text.replace(/{\w+}|[a-z]+/gi, (word) => {
    if (word.startsWith("{")) return word;
    return [...word].map((letter) => MARKED[PLAIN.indexOf(letter)]).join("") + "é".repeat(Math.round(word.length / 3));
  });
}

/** A copy of the built system that speaks it. */
export function translatedSystem() {
  const folder = mkdtempSync(join(tmpdir(), "field-manual-pseudo-"));
  cpSync(defaultSystemFolder(), folder, { recursive: true });
  const file = join(folder, "lang/en.json");
  const strings = JSON.parse(readFileSync(file, "utf8"), (_key, value) =>
    typeof value === "string" ? pseudo(value) : value,
  );
  writeFileSync(file, JSON.stringify(strings));
  return folder;
}

/** Runs in the page: plain words that are nobody's data, and text that does not fit. */
export async function flawsIn(root, typed) {
  const own = ["name", "calling", "pronouns", "situation", "want", "line", "condition"];
  const data = new Set([...typed, ...game.users.map(({ name }) => name), game.scenes.current.name]);
  const packed = (
    await Promise.all(["heroes", "knacks"].map((pack) => game.packs.get(`${game.system.id}.${pack}`).getDocuments()))
  ).flat();
  JSON.stringify(
    [...game.actors, ...packed].map((each) => each.toObject()),
    (key, value) => {
      if (own.includes(key) && value) data.add(value);
      return value;
    },
  );
  const longestFirst = [...data].sort((one, other) => other.length - one.length);
  // Lists and times are worded by the browser, which has not heard of this language.
  const plainIn = (text) =>
    longestFirst
      .reduce((rest, known) => rest.replaceAll(known, ""), text)
      .replace(/\b(and|or)\b|min\. ago/g, "")
      .match(/[a-z]{2,}/gi);

  const flaws = [];
  const ours = [root, ...root.querySelectorAll("*")].filter(
    (element) =>
      element.closest(".fm") &&
      !element.closest(
        ".window-header :not(.window-title), .message-header, .fm-prose, prose-mirror, style, textarea, code",
      ),
  );
  for (const element of ours) {
    const nodes = [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
    const texts = [
      ...nodes.map(({ data }) => data),
      ...["aria-label", "placeholder", "alt", "data-tooltip-text"].map((name) => element.getAttribute(name) ?? ""),
    ];
    flaws.push(...texts.filter(plainIn).map((text) => `untranslated: ${text.trim()}`));
    if (!element.checkVisibility({ visibilityProperty: true }) || element.closest("option, .fm-unseen, .window-title"))
      continue;
    for (const node of nodes.filter(({ data }) => !longestFirst.includes(data.trim()))) {
      const range = new Range();
      range.selectNodeContents(node);
      const text = range.getBoundingClientRect();
      const boxes = [
        element.closest("button, td, th, li, label, p, h2, h3, dt, dd"),
        element.closest(".window-content, .fm"),
      ].filter(Boolean);
      const spills = (box) =>
        text.right > box.right + 1.5 ||
        text.left < box.left - 1.5 ||
        (box.height < 200 && text.bottom > box.bottom + 6);
      if (boxes.some((box) => spills(box.getBoundingClientRect()))) flaws.push(`clipped: ${node.data.trim()}`);
    }
  }
  return flaws;
}
