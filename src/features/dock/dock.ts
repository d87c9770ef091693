// The dock's element, and what is drawn into each of its sections.
import { localize } from "../../platform/foundry/localize";
import { table } from "../../platform/world/table";
import { addOnGame } from "../../rules/engine/registry";
import type { Character } from "../../rules/model/character";
import { bindControls } from "../../ui/apps/controls";
import { closest } from "../../ui/apps/events";
import { toolViews } from "../../ui/apps/gm-tools";
import { hideFromFoundry } from "../../ui/apps/keyboard";
import { type Child, drawSection, keepChildren } from "../../ui/apps/sections";
import { cardCopy } from "../../ui/cards/body";
import type { CardPlace } from "../../ui/cards/card-html";
import { latestCard, recentCards } from "../../ui/cards/latest";
import { coachView } from "../desk/coach";
import { startHotbarDrag } from "../hotbar/skill-drag";
import { addOnLineView } from "./add-on-line";
import { DOCK_CONTROLS } from "./controls";
import { closeDrawerWhenDone } from "./drawer";
import { drawerView } from "./drawer-views";
import { enemiesView } from "./enemies-view";
import { heldBy, heroLineView } from "./hero-view";
import { gmLineView } from "./next-step";
import { watchOverflow } from "./overflow";
import { latestOwnRoll, type OwnRoll } from "./own-roll";
import { partyTilesView } from "./party-view";
import { drawSlips } from "./slip-list";
import { ownSlips, slipsOfItems } from "./slips";
import { dockHero, dockLayout, dockState, isDrawerOpen } from "./state";
import { clocksAndRulesView, foldView, othersView, turnView, waitingOnOthers } from "./status-view";
import { tipView } from "./tips";

export class Dock {
  readonly element = Object.assign(document.createElement("section"), {
    id: "fm-dock",
    className: "fm fm-dock",
    tabIndex: -1,
  });
  /** A slip goes as soon as it is answered, and takes the focus with it. */
  #hadFocus = false;

  /** `frame` is the markup of `dock/frame`. */
  constructor(frame: string) {
    const { element } = this;
    element.innerHTML = frame;
    element.ariaLabel = localize("Dock.title");
    for (const section of element.querySelectorAll<HTMLElement>("[data-section]"))
      bindControls(section, () => DOCK_CONTROLS);
    element.addEventListener("keydown", hideFromFoundry);
    closeDrawerWhenDone(element, this.#find("menu"));
    watchOverflow(this.#find("tray"), this.#find("cue"));
    element.addEventListener("dragstart", startHotbarDrag);
    element.addEventListener("keydown", () => (this.#hadFocus = true), { capture: true });
    document.addEventListener("pointerdown", () => (this.#hadFocus = false), { capture: true });
    document.addEventListener("focusin", (event) => (this.#hadFocus &&= closest(event, "#fm-dock") !== null));
    new MutationObserver(() => this.#keepFocus()).observe(element, { childList: true, subtree: true });
  }

  #find(name: string): HTMLElement {
    const found = this.element.querySelector<HTMLElement>(`[data-section="${name}"], [data-holder="${name}"]`);
    if (!found) throw new Error(`The dock has no section "${name}".`);
    return found;
  }

  /** On the dock itself, not on the next button, which a second Enter would press unread. */
  #keepFocus(): void {
    if (this.#hadFocus && document.activeElement === document.body) this.element.focus();
  }

  /** On the first thing that waits, or else on the main button. */
  focus(): void {
    const wanted = [".fm-slip:not(.fm-news) :is(button, input, select, textarea):enabled", ".fm-dock-bar .fm-primary"];
    const [control] = wanted.flatMap((selector) => this.element.querySelector<HTMLElement>(selector) ?? []);
    (control ?? this.element).focus();
  }

  #drawLatest(): void {
    const id = latestCard();
    const button = this.#find("latest");
    keepChildren(button, id ? [{ key: id, make: () => cardCopy(id, { as: "brief" }) }] : []);
    button.hidden = !id;
    button.ariaExpanded = String(isDrawerOpen("recent"));

    const own = latestOwnRoll();
    const offers = (roll: OwnRoll): Child => ({
      key: `${roll.card} ${roll.actor}`,
      make: () => cardCopy(roll.card, { as: "slip", part: { kind: "offers", actor: roll.actor } }),
    });
    keepChildren(this.#find("offers"), own ? [offers(own)] : []);
  }

  async #drawDrawer(): Promise<void> {
    const { drawer } = dockState;
    const ids = { recent: recentCards().toReversed(), card: [drawer?.subject ?? ""] };
    const cards = drawer?.name === "recent" || drawer?.name === "card" ? ids[drawer.name].filter(table.card) : [];
    const slips = drawer?.name === "others" ? slipsOfItems(waitingOnOthers()) : [];
    const menu = drawer && (await drawerView(drawer));
    if (drawer !== dockState.drawer) return;

    const place: CardPlace = drawer?.name === "card" ? { as: "card", unfolded: true } : { as: "card" };
    const isEmpty = !menu && cards.length + slips.length === 0;
    if (isEmpty) dockState.drawer = null;
    keepChildren(
      this.#find("cards"),
      cards.map((id) => ({ key: `${drawer?.name} ${id}`, make: () => cardCopy(id, place) })),
    );
    await Promise.all([drawSlips(this.#find("others"), slips), drawSection(this.#find("menu"), "dock/drawer", menu)]);
    Object.assign(this.#find("drawer"), {
      hidden: dockState.drawer === null,
      className: `fm-drawer fm-drawer-${drawer?.name}`,
    });
  }

  #drawOwnLine(hero: Character | undefined): Promise<void> {
    const section = this.#find("own");
    if (addOnGame()) return drawSection(section, "dock/add-on", addOnLineView());
    if (game.user.isGM) return drawSection(section, "dock/gm", gmLineView());
    if (hero) return drawSection(section, "dock/hero", heroLineView(hero));
    const claim = toolViews().find(({ id }) => id === "claim");
    return drawSection(section, "dock/no-hero", { claim, toolsOpen: isDrawerOpen("tools") });
  }

  async draw(): Promise<void> {
    const { edge, folded } = dockLayout.get();
    const isOwnGame = !addOnGame();
    const hero = dockHero();
    const held = hero && isOwnGame ? heldBy(hero) : [];
    Object.assign(this.element.dataset, { edge });
    this.element.classList.toggle("fm-dock-folded", folded);
    this.#drawLatest();
    await Promise.all([
      drawSlips(this.#find("slips"), ownSlips()),
      drawSection(this.#find("enemies"), "dock/enemies", isOwnGame ? enemiesView() : null),
      drawSection(this.#find("tip"), "dock/tip", isOwnGame ? tipView() : null),
      drawSection(this.#find("coach"), "dock/coach", isOwnGame && game.user.isGM ? coachView() : null),
      drawSection(this.#find("turn"), "dock/turn", turnView()),
      drawSection(this.#find("fold"), "dock/fold", foldView()),
      this.#drawOwnLine(hero),
      drawSection(this.#find("waits"), "dock/others", othersView()),
      drawSection(this.#find("notices"), "dock/notices", clocksAndRulesView()),
      drawSection(this.#find("party"), "dock/party", partyTilesView()),
      drawSection(this.#find("held"), "dock/held", held.length > 0 ? { held } : null),
      this.#drawDrawer(),
    ]);
  }
}
