// Three lines that lead a new player through an attack, a defense and a reroll. Each goes for good once it is followed.
import { Setting } from "../../data/settings/setting";
import { localize } from "../../platform/foundry/localize";
import { table } from "../../platform/world/table";
import { waitingOnUser, whyRefused } from "../../platform/world/why-refused";
import { isCardOf } from "../../rules/engine/cards";
import { isPoorReroll } from "../../rules/rolls/reroll-worth";
import { isRerolled } from "../../rules/rolls/roll-result";
import { latestOwnRoll, ownRolls } from "./own-roll";

type Tip = "attack" | "defense" | "reroll";

/** By user and tip. A client setting, so it needs no write to the world. */
export const tipsDone = new Setting<Record<string, boolean>>("tips", {}, { scope: "client" });

function isDone(tip: string): boolean {
  return tipsDone.get()[`${game.user.id}-${tip}`] ?? false;
}

export function finishTip(tip: string): void {
  if (!isDone(tip)) void tipsDone.set({ ...tipsDone.get(), [`${game.user.id}-${tip}`]: true });
}

export function finishTipsFollowed(): void {
  for (const { roll, isAttack, isDefense } of ownRolls()) {
    if (isAttack) finishTip("attack");
    if (isDefense) finishTip("defense");
    if (isRerolled(roll)) finishTip("reroll");
  }
}

/** After a lucky start, any reroll will do to show the button. */
function isRerollWorthShowing(): boolean {
  const own = latestOwnRoll();
  const card = table.card(own?.card ?? "");
  const hero = table.character(own?.actor ?? "");
  if (!hero || !isCardOf(card, "roll") || whyRefused({ type: "reroll", card: card.id, actor: hero.uuid })) return false;
  const isHidden = !game.messages.get(card.id)?.isContentVisible;
  return isHidden || isDone("defense") || !isPoorReroll(card, hero);
}

export function tipView(): { tip: Tip; text: string } | null {
  if (game.user.isGM) return null;
  const waits = (kind: string) => (): boolean => waitingOnUser().some((item) => item.kind === kind);
  const due: [Tip, () => boolean][] = [
    ["defense", waits("defense")],
    ["reroll", isRerollWorthShowing],
    ["attack", waits("turn")],
  ];
  const [tip] = due.find(([each, isDue]) => !isDone(each) && isDue()) ?? [];
  return tip ? { tip, text: localize(`Dock.Tip.${tip}`) } : null;
}
