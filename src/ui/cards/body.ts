// A card's buttons depend on more than the card: on chips in hand, on later rolls, on who is connected. So each
// drawn copy of an open card is kept up to date here.
import { dequal } from "dequal";
import type { CardData } from "../../data/cards/card";
import { isRolling } from "../../platform/foundry/dice-show";
import { cardData } from "../../platform/world/models";
import { table } from "../../platform/world/table";
import { isOpen } from "../../rules/engine/cards";
import type { Card } from "../../rules/model/card";
import type { Control, Draft, Handlers } from "../apps/control-types";
import { bindControls, oneAtATime, withDrafted } from "../apps/controls";
import { fieldOf } from "../apps/events";
import { forgetLastDrawing, holdFocus, redraw } from "../apps/redraw";
import { loadTemplate, renderTemplate } from "../apps/templates";
import { inWordsOf } from "./card-words";
import { GM_CONTROLS, gmButtonsView } from "./gm-buttons";
import { inputsOf } from "./inputs";
import { type CardView, type ShownCard, viewOf } from "./registry";
import { rulesPageFor } from "./rules-page";
import { announceChanges } from "./screen-reader";

interface Body {
  id: string;
  /** Weak, because Foundry drops a message's element without telling anyone. */
  element: WeakRef<HTMLElement>;
  /** The card as last drawn. A click is about this state, even if a newer one is on its way. */
  shown?: ShownCard<Card>;
  cardView?: CardView<Card>;
  /** See inputs.ts. */
  inputs?: unknown[] | null;
  /** How many draws have begun, so that an outdated one can be dropped. */
  draws: number;
}

const live = new Set<Body>();
/** Cards that closed when their scene ended. They are drawn again if the GM undoes the end of the scene. */
let expired = { scene: 0, bodies: new Set<Body>() };
const drafts = new Map<string, Draft>();
/** The controls whose handlers are still running. By message, because Foundry may replace the element meanwhile. */
const busyControls = new WeakMap<ChatMessage, Set<string>>();

async function htmlOf(shown: ShownCard<Card>, cardView: CardView<Card>, { pending }: CardData): Promise<string> {
  const { card, message } = shown;
  const common = {
    gm: gmButtonsView(shown),
    rules: rulesPageFor(card, message.isContentVisible),
    undone: card.state === "undone",
    unsettled: pending.length > 0,
  };
  const context = Object.assign(common, await inWordsOf(card, () => cardView.view(shown)));
  const render = await loadTemplate(cardView.template);
  return inWordsOf(card, () => render(context));
}

async function draw(body: Body): Promise<void> {
  const data = cardData(body.id);
  const element = body.element.deref();
  const card = data?.toCard();
  if (!element || !card || !isOpen(card, table)) live.delete(body);
  if (element && card?.state === "open" && !live.has(body)) expired.bodies.add(body);
  if (!data || !element || !card) return;

  const draft = drafts.get(body.id);
  const shownCard = { card, message: data.parent, draft: draft ?? {} };
  const drawNumber = ++body.draws;
  const cardView = viewOf(card);
  if (!cardView) return;
  body.inputs = inputsOf(data);
  const html = isRolling(card.id) ? await renderTemplate("rolls/rolling", {}) : await htmlOf(shownCard, cardView, data);
  // A first draw finishes even if a later one has begun, or the card would go into the log empty and lose the focus.
  if (drawNumber !== body.draws && body.shown) return;
  if (draft !== drafts.get(body.id)) return draw(body);
  body.shown = shownCard;
  body.cardView = cardView;
  if (!redraw(element, html) || !game.ready) return;
  keepLogAtBottom();
  if (!isRolling(card.id)) announceChanges(card.id, element);
}

let scrolling = false;

/** Foundry follows new messages, but not one that grows, as a card does with each defense. */
function keepLogAtBottom(): void {
  // Foundry's types leave these two members of the chat log out.
  const log = ui.chat as unknown as { isAtBottom: boolean; scrollBottom(): unknown } | undefined;
  if (scrolling || !log?.isAtBottom) return;
  scrolling = true;
  setTimeout(() => {
    scrolling = false;
    void log.scrollBottom();
  }, 30);
}

function handlersOf({ id, shown, cardView }: Body): Handlers {
  if (!shown) return {};
  const controls = Object.entries({ ...GM_CONTROLS, ...cardView?.controls });
  const shownCard = { ...shown, draft: drafts.get(id) ?? {} };
  const handlers = controls.map(([name, handle]) => [name, (control: Control) => handle(shownCard, control)]);
  const busy = busyControls.get(shown.message) ?? new Set();
  busyControls.set(shown.message, busy);
  return oneAtATime(Object.fromEntries(handlers), busy);
}

function saveDraft(id: string, event: Event): void {
  const field = fieldOf(event);
  if (!field.dataset.draft) return;
  drafts.set(id, withDrafted(drafts.get(id) ?? {}, field));
  if (field.type !== "text" && field.type !== "textarea") redrawCard(id);
}

/** How long to watch. A message that was drawn for a pop-out log or a notification never replaces the focused one. */
const REPLACED_WITHIN_MS = 1000;

/**
 * Moves the focus when Foundry replaces a changed message's element. An observer, since a timer could miss a key press.
 */
function carryFocusOver(id: string, replacement: HTMLElement): void {
  for (const body of live) {
    const element = body.id === id ? body.element.deref() : undefined;
    if (!element?.matches(":focus-within")) continue;
    const returnFocus = holdFocus(element);
    const watcher = new MutationObserver(() => {
      if (element.isConnected && !replacement.isConnected) return;
      watcher.disconnect();
      if (!element.isConnected) returnFocus(replacement);
    });
    watcher.observe(element.ownerDocument, { childList: true, subtree: true });
    setTimeout(() => watcher.disconnect(), REPLACED_WITHIN_MS);
  }
}

export async function fillWithCard(id: string, content: Element): Promise<void> {
  const element = content.ownerDocument.createElement("div");
  content.replaceChildren(element);
  const body: Body = { id, element: new WeakRef(element), draws: 0 };
  bindControls(element, () => handlersOf(body));
  element.addEventListener("input", (event) => {
    forgetLastDrawing(element);
    saveDraft(id, event);
  });
  live.add(body);
  await draw(body);
  carryFocusOver(id, element);
}

/** For a change that is only in this tab, such as to the card's draft. */
export function redrawCard(id: string): void {
  for (const body of live) if (body.id === id) void draw(body);
}

/** Foundry makes a new element when a message changes. */
function hasBeenReplaced({ id, element, shown }: Body): boolean {
  return shown !== undefined && shown.card !== table.card(id) && !element.deref()?.isConnected;
}

function isOutdated({ id, inputs }: Body): boolean {
  const data = cardData(id);
  return !inputs || !data || !dequal(inputs, inputsOf(data));
}

export function redrawChangedCards(): void {
  const { scene } = table;
  if (scene < expired.scene) expired.bodies.forEach((body) => live.add(body));
  if (scene !== expired.scene)
    expired = { scene, bodies: new Set([...expired.bodies].filter(({ element }) => element.deref()?.isConnected)) };
  for (const body of live) {
    if (hasBeenReplaced(body)) live.delete(body);
    else if (isOutdated(body)) void draw(body);
  }
}
