// A card's buttons depend on more than the card: on chips in hand, on later rolls, on who is connected. So each
// drawn copy of an open card is kept up to date here.
import { dequal } from "dequal";
import { isRolling } from "../../platform/foundry/dice-show";
import { cardData } from "../../platform/world/models";
import { table } from "../../platform/world/table";
import { isOpen } from "../../rules/engine/cards";
import type { Card } from "../../rules/model/card";
import type { Control, Handlers } from "../apps/control-types";
import { bindControls, oneAtATime, withDrafted } from "../apps/controls";
import { fieldOf } from "../apps/events";
import { forgetLastDrawing, holdFocus, redraw } from "../apps/redraw";
import { cardHtml, type CardPlace } from "./card-html";
import { changeDraft, draftOf } from "./drafts";
import { foldOf, toggleFold, type Fold } from "./folding";
import { GM_CONTROLS } from "./gm-buttons";
import { inputsOf } from "./inputs";
import { holdingStill, keepLogAtBottom } from "./log-scroll";
import { type ShownCard, viewOf } from "./registry";
import { announceChanges } from "./screen-reader";

interface Body {
  id: string;
  /** Weak, because Foundry drops a message's element without telling anyone. */
  element: WeakRef<HTMLElement>;
  place: CardPlace;
  fold?: Fold;
  /** The card as last drawn. A click is about this state, even if a newer one is on its way. */
  shown?: ShownCard<Card>;

  /** See inputs.ts. */
  inputs?: unknown[] | null;
  /** How many draws have begun, so that an outdated one can be dropped. */
  draws: number;
}

const live = new Set<Body>();
/** Cards that closed when their scene ended. They are drawn again if the GM undoes the end of the scene. */
let expired = { scene: 0, bodies: new Set<Body>() };

/** The controls whose handlers are still running. By message, because Foundry may replace the element meanwhile. */
const busyControls = new WeakMap<ChatMessage, Set<string>>();

function foldFor({ id, place, fold }: Body, element: HTMLElement): Fold {
  return place.as === "card" && !place.unfolded ? foldOf(id, element, fold) : "current";
}

/** Foundry replaces a message's element when it changes. A copy elsewhere has to follow its card for as long as it is shown. */
function isInLog(element: HTMLElement): boolean {
  return !element.classList.contains("fm-copy");
}

async function draw(body: Body, followsLog = true): Promise<void> {
  const data = cardData(body.id);
  const element = body.element.deref();
  if (!data || !element) return void live.delete(body);
  const card = data.toCard();
  const fold = foldFor(body, element);
  if (isInLog(element) && fold !== "current" && !isOpen(card, table)) live.delete(body);
  if (card.state === "open" && !live.has(body)) expired.bodies.add(body);

  const draft = draftOf(body.id);
  const shown = { card, message: data.parent, draft, part: body.place.as === "slip" ? body.place.part : undefined };
  const drawNumber = ++body.draws;
  body.inputs = inputsOf(data);
  body.fold = fold;
  const html = await cardHtml(shown, body.place, fold);
  // A first draw finishes even if a later one has begun, or the card would go into the log empty and lose the focus.
  if (drawNumber !== body.draws && body.shown) return;
  if (draft !== draftOf(body.id)) return draw(body);
  body.shown = shown;
  if (!redraw(element, html) || !game.ready || !isInLog(element)) return;
  if (followsLog) keepLogAtBottom();
  if (!isRolling(card.id)) announceChanges(card.id, element);
}

function handlersOf(body: Body, element: HTMLElement): Handlers {
  const { id, shown } = body;
  if (!shown) return {};
  const controls = Object.entries({ ...GM_CONTROLS, ...viewOf(shown.card)?.controls });
  const shownCard = { ...shown, draft: draftOf(id) };
  const handlers = controls.map(([name, handle]) => [name, (control: Control) => handle(shownCard, control)]);
  const busy = busyControls.get(shown.message) ?? new Set();
  busyControls.set(shown.message, busy);
  const fold = (): Promise<void> => {
    toggleFold(id);
    return holdingStill(element, () => draw(body, false));
  };
  return { ...oneAtATime(Object.fromEntries(handlers), busy), fold };
}

/** How long to watch. A message that was drawn for a pop-out log or a notification never replaces the focused one. */
const REPLACED_WITHIN_MS = 1000;

/**
 * Moves the focus when Foundry replaces a changed message's element. An observer, since a timer could miss a key press.
 */
function watchForReplacement(element: HTMLElement, replacement: HTMLElement): void {
  const returnFocus = holdFocus(element);
  const watcher = new MutationObserver(() => {
    if (element.isConnected && !replacement.isConnected) return;
    watcher.disconnect();
    if (!element.isConnected) returnFocus(replacement);
  });
  watcher.observe(element.ownerDocument, { childList: true, subtree: true });
  setTimeout(() => watcher.disconnect(), REPLACED_WITHIN_MS);
}

function carryFocusOver(id: string, replacement: HTMLElement): void {
  for (const body of live) {
    const element = body.id === id ? body.element.deref() : undefined;
    if (!element || element === replacement) continue;
    const watch = (): void => watchForReplacement(element, replacement);
    if (element.matches(":focus-within")) watch();
    // The focus can still arrive before Foundry makes the swap.
    else element.addEventListener("focusin", watch, { signal: AbortSignal.timeout(REPLACED_WITHIN_MS) });
  }
}

function showCard(id: string, element: HTMLElement, place: CardPlace): Promise<void> {
  const body: Body = { id, element: new WeakRef(element), place, draws: 0 };
  bindControls(element, () => handlersOf(body, element));
  element.addEventListener("input", (event) => {
    const field = fieldOf(event);
    forgetLastDrawing(element);
    if (field.dataset.draft) changeDraft(id, withDrafted({}, field));
  });
  live.add(body);
  return draw(body);
}

export async function fillWithCard(id: string, content: Element): Promise<void> {
  const element = content.ownerDocument.createElement("div");
  content.replaceChildren(element);
  await showCard(id, element, { as: "card" });
  carryFocusOver(id, element);
}

/** Shows the card outside the log. Put the element on the page at once: it is kept up to date until it is taken off. */
export function cardCopy(id: string, place: CardPlace): HTMLElement {
  const element = Object.assign(document.createElement("div"), { className: "fm-copy" });
  element.dataset.card = id;
  void showCard(id, element, place);
  return element;
}

function isBeingTypedIn({ element }: Body): boolean {
  return Boolean(element.deref()?.querySelector(":is(input[type=text], textarea):focus"));
}

/** For a change that is only in this tab, such as to the card's draft. */
export function redrawCard(id: string): void {
  for (const body of live) if (body.id === id && !isBeingTypedIn(body)) void draw(body);
}

/** Foundry makes a new element when a message changes, and the dock drops the copies that it has done with. */
function isGone({ id, element: reference, shown }: Body): boolean {
  const element = reference.deref();
  if (element?.isConnected) return false;
  return !element || !isInLog(element) || (shown !== undefined && shown.card !== table.card(id));
}

function isOutdated(body: Body): boolean {
  const data = cardData(body.id);
  const element = body.element.deref();
  if (!body.inputs || !data || !element) return true;
  return body.fold !== foldFor(body, element) || !dequal(body.inputs, inputsOf(data));
}

export function redrawChangedCards(): void {
  const { scene } = table;
  if (scene < expired.scene) expired.bodies.forEach((body) => live.add(body));
  if (scene !== expired.scene)
    expired = { scene, bodies: new Set([...expired.bodies].filter(({ element }) => element.deref()?.isConnected)) };
  for (const body of live) {
    if (isGone(body)) live.delete(body);
    else if (isOutdated(body)) void draw(body);
  }
}
