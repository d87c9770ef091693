// The buttons that an outline puts on its pages: [[/cue id]]{label}, and [[/show]] at the end of text to read aloud.
import type { Cue, CueOf } from "../../analysis/outline/model";
import { escapeForEnricher } from "../../platform/foundry/enricher-text";
import { localize } from "../../platform/foundry/localize";
import { send } from "../../platform/referee";
import { onTableChange } from "../../platform/world/changes";
import { preparedCues } from "../../platform/world/prepared";
import type { Control } from "../../ui/apps/control-types";
import { bindControls, oneAtATime } from "../../ui/apps/controls";
import { everyPage } from "../../ui/apps/opening";
import { redraw } from "../../ui/apps/redraw";
import { askParty } from "../links/follow";
import { stageAndShowPage } from "../staging/stage";
import { type CuePiece, cuePieces, skillInForce } from "./cue-view";
import { openClueForm, revealClue } from "./forms";

const PATTERN = /\[\[\/(?:cue (\w{16})|show)]](?:{([^}]*)})?/g;

function piecesFor({ cue: id, label = "" }: DOMStringMap): CuePiece[] {
  const cue = preparedCues().get(id ?? "");
  if (cue) return cuePieces(cue);
  if (id) return [{ icon: "warning", label }];
  return game.user.isGM ? [{ click: "show", icon: "reveal", label: localize("Cue.show") }] : [];
}

function draw(holder: HTMLElement): HTMLElement {
  const html = piecesFor(holder.dataset).map(({ click, icon, label }) => {
    const content = `<span class="fm-icon fm-icon-${icon}" aria-hidden="true"></span>${escapeForEnricher(label)}`;
    return click
      ? `<a class="fm fm-link" role="button" tabindex="0" data-click="${click}" data-cue="${holder.dataset.cue ?? ""}">${content}</a>`
      : `<span class="fm-remark">${content}</span>`;
  });
  redraw(holder, html.join(" "));
  return holder;
}

async function enricher([, cue, label]: RegExpMatchArray): Promise<HTMLElement> {
  const holder = Object.assign(document.createElement("span"), { className: "fm-cue" });
  if (cue) Object.assign(holder.dataset, { cue, label: label ?? "" });
  return draw(holder);
}

/** From the page as it is now, so that the GM's edits count. */
function textAround(button: HTMLElement): string {
  const paragraphs = [...(button.closest("blockquote")?.querySelectorAll("p, li:not(:has(p))") ?? [])];
  const withoutButton = (paragraph: Element): string =>
    paragraph.textContent.replace(paragraph.querySelector(".fm-cue")?.textContent ?? "", "");
  return paragraphs
    .map((paragraph) => withoutButton(paragraph).replace(/\s+/g, " ").trim())
    .filter(Boolean)
    .join("\n");
}

function askFor({ title, skill, difficulty, everyone, prize, price }: CueOf<"roll">): unknown {
  return askParty({ skill: skillInForce(skill), difficulty, reason: title, prize, price, anyOne: !everyone });
}

function act(cue: Cue | undefined, click: string): unknown {
  if (cue?.kind === "roll") return askFor(cue);
  if (cue?.kind === "clue") return click === "reveal" ? revealClue(cue.clue) : openClueForm(cue.clue);
  if (cue?.kind === "flag") return send({ type: "setFlag", name: cue.name, then: cue.then });
  return cue?.kind === "next" && stageAndShowPage(game.scenes.get(cue.map));
}

const bound = new WeakSet<HTMLElement>();

function onRender(element: HTMLElement): void {
  if (bound.has(element)) return;
  bound.add(element);
  const onCue = ({ data }: Control): unknown => act(preparedCues().get(data.cue ?? ""), data.click ?? "");
  const handlers = oneAtATime({
    ...Object.fromEntries(["ask", "reveal", "revealToSome", "flag", "stage"].map((click) => [click, onCue])),
    show: () => send({ type: "readAloud", text: textAround(element) }),
  });
  bindControls(element, () => handlers);
}

function redrawCues(): void {
  for (const page of game.user.isGM ? everyPage() : [])
    page.querySelectorAll<HTMLElement>(".fm-cue[data-cue]").forEach(draw);
}

export function registerCues(): void {
  const config = { id: "field-manual-cue", pattern: PATTERN, enricher, onRender };
  CONFIG.TextEditor.enrichers.push(config);
  onTableChange(redrawCues);
}
