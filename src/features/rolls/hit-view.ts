import { canStudy } from "../../platform/documents";
import { table } from "../../platform/table";
import { say } from "../../platform/words";
import { type Answer, type Harm, hitId, hitOn, type RollCard, woundTaken } from "../../rules/cards/roll";
import { MAX_DAMAGE } from "../../rules/harm";
import { entryOf } from "../../rules/ledger";
import { sayIt } from "../../ui/labels";

export interface ResultView {
  tone: string;
  headline: string;
  lines: string[];
}

function reasonFor({ flatDamage }: Harm, margin: number): string {
  if (flatDamage !== null) return say(flatDamage > 1 ? "Hit.armedMook" : "Hit.unarmedMook");
  return say(margin > MAX_DAMAGE ? "Hit.capped" : "Hit.margin", { margin, cap: MAX_DAMAGE });
}

/** From the target's ledger, so that it stays true when an earlier hit is undone. */
function aftermath(card: RollCard, answer: Answer): string[] {
  const { uuid, name, kind } = answer.who;
  const target = table.character(uuid);
  const entry = target && entryOf(target, hitId(card, answer));
  if (!entry?.amount) return [];
  const { track, before, after } = entry;
  if (kind === "mook")
    return [after > 0 ? say("Hit.thinned", { dropped: before - after, left: after }) : say("Hit.wipedOut")];
  const numbers =
    kind === "hero" || canStudy(uuid) ? [say("Hit.pool", { pool: say(`Track.${track}`), before, after })] : [];
  return after > 0 ? numbers : [...numbers, say(track === "grit" ? "Hit.out" : "Hit.broken", { name })];
}

/** `seesAttack` is false for a defender who may know what they suffered, but not by what margin. */
export function hitView(card: RollCard, answer: Answer, seesAttack: boolean): ResultView | null {
  const hit = hitOn(card, answer);
  if (!hit || !card.harm || card.state === "undone") return null;
  const { name } = answer.who;
  const { margin, damage } = hit;
  const notes = seesAttack ? hit.notes.map(sayIt) : [];
  if (!hit.landed) {
    if (hit.headline) return { tone: "tie", headline: sayIt(hit.headline), lines: notes };
    const lines = [say(margin === 0 && seesAttack ? "Hit.tie" : "Hit.fendedOff"), ...notes];
    return { tone: "tie", headline: say("Hit.none"), lines };
  }
  if (answer.unharmable) return { tone: "tie", headline: say("Hit.noEffect"), lines: [say("Hit.shrugsOff", { name })] };
  const wound = woundTaken(card, answer);
  if (wound)
    return { tone: "failure", headline: say("Wound.taken", { name: wound.name }), lines: [say("Wound.soaks")] };
  return {
    tone: damage === 0 ? "tie" : answer.who.kind === "hero" ? "failure" : "success",
    headline: hit.headline
      ? sayIt(hit.headline)
      : say(damage > 0 ? `Hit.${card.harm.pool}` : "Hit.none", { name, damage }),
    lines: [
      ...(seesAttack && margin > 0 && !hit.headline ? [reasonFor(card.harm, margin)] : []),
      ...notes,
      ...aftermath(card, answer),
    ],
  };
}
