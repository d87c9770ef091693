// Every command of the d20 module, and those of the system's that it is played with.
import { USUAL_SKILLS } from "../../../modules/d20/src/rules/skills";
import { type CommandKind, kind } from "../command-kind";
import type { UserView } from "../user-view";

const RULE = "field-manual-d20";

function d20(act: string, weight: number, by: CommandKind["by"], make: CommandKind["make"], name = act): CommandKind {
  return kind(name, weight, by, (view) => {
    const details = make(view);
    return details && { type: "house", rule: RULE, act, ...details };
  });
}

/** Usually whoever's turn it is. */
function acting(view: UserView): string {
  const up = view.waiting().find(({ kind: waitsFor, who }) => waitsFor === "turn" && view.isMine(who.uuid));
  return up && view.chance.odds(0.85) ? up.who.uuid : view.mine();
}

const sheetOf = (view: UserView, uuid: string) => view.table.character(uuid).addOn.sheet;
const itemOf = (view: UserView, uuid: string, test) => view.chance.pick(sheetOf(view, uuid).items.filter(test));
const privacy = ({ chance }: UserView) => chance.pick(["public", "public", "public", "hidden", "secret"]);

function using(view: UserView, actor: string, test, details = {}) {
  const item = itemOf(view, actor, (each) => each.abilities.length > 0 && test(each));
  const targets = item?.abilities[0].aim === "many" ? [view.anyone(), view.hero()] : [view.anyone()];
  return item && { actor, ability: `${item.id}:0`, targets, privacy: privacy(view), ...details };
}

function onItem(view: UserView, type: string, details) {
  const actor = acting(view);
  const item = itemOf(view, actor, (each) => each.type === type);
  return item && { actor, item: item.id, ...details(actor) };
}

const waitingFor = (view: UserView, wanted: string) =>
  view.chance.pick(view.waiting().filter((item) => item.kind === wanted && view.isMine(item.who.uuid)));

const onCard = (types: string[], details) => (view: UserView) => {
  const card = view.card(types.map((type) => `${RULE}.${type}`).join(" "));
  return card && { card: card.id, ...details(view) };
};

const isSpell = ({ type }) => type === "spell";

export const D20_COMMANDS: CommandKind[] = [
  d20("use", 14, "anyone", (view) => using(view, acting(view), (item) => !isSpell(item)), "attack"),
  d20(
    "use",
    8,
    "anyone",
    (view) => using(view, acting(view), isSpell, { upcast: view.chance.pick([0, 0, 1]) }),
    "cast",
  ),
  d20(
    "use",
    8,
    "anyone",
    (view) => view.fight() && using(view, view.mine(), ({ type }) => type === "gear", { reaction: true }),
    "react",
  ),
  d20(
    "use",
    3,
    "player",
    (view) => using(view, view.mine(), ({ ritual }) => ritual > 0, { ritual: true }),
    "begin a ritual",
  ),
  d20("finishRitual", 6, "gm", (view) => {
    const item = waitingFor(view, "d20Ritual");
    return item && { card: item.card };
  }),
  d20("answer", 10, "anyone", (view) => {
    const item = waitingFor(view, "d20Roll");
    return item && { card: item.card, actor: item.who.uuid, advantage: view.chance.odds(0.2) };
  }),
  d20("check", 2, "anyone", (view) => ({ actor: view.mine(), skill: "attention", dc: 12, privacy: privacy(view) })),
  d20("ask", 1.5, "gm", (view) => ({ actors: view.heroes(3), skill: "sneak", dc: 12, privacy: privacy(view) })),
  d20(
    "setDC",
    1,
    "gm",
    onCard(["check"], ({ chance }) => ({ dc: chance.between(5, 25) })),
  ),
  d20("contest", 1.5, "anyone", (view) => ({
    actor: view.mine(),
    skill: "sneak",
    opponent: view.anyone(),
    opposingSkill: "attention",
    bestOf: 3,
  })),
  d20(
    "setBar",
    1,
    "gm",
    onCard(["contest"], ({ chance }) => ({ bar: chance.between(0, 4) })),
  ),
  d20("watch", 1, "gm", () => ({})),
  d20("basic", 4, "anyone", (view) => ({ actor: acting(view), deed: view.chance.pick(["move", "half", "handle"]) })),
  d20("wear", 4, "anyone", (view) => onItem(view, "gear", () => ({ on: view.chance.odds(0.8) }))),
  d20("pack", 2, "player", (view) =>
    onItem(view, "gear", (actor) => ({
      container: (view.chance.odds(0.4) && itemOf(view, actor, ({ capacity }) => capacity > 0)?.id) || "",
    })),
  ),
  d20("prepare", 2, "player", (view) => onItem(view, "spell", () => ({ on: view.chance.odds(0.8) }))),
  d20("affect", 6, "gm", (view) => ({
    // With a creature among them, no player may send it.
    targets: [view.enemy(), view.anyone()],
    ...view.chance.pick([
      { healing: "4d8" },
      { healing: "4d8", temporary: "1d6" },
      { damage: "2d6", damageType: "fire", defense: "balance", dc: 12, halfOnSuccess: true },
      { condition: "Hiding", duration: 2, unit: "hours" },
    ]),
  })),
  d20("giveMana", 3, "anyone", (view) => ({ actor: view.mine(), amount: view.chance.between(-1, 6) })),
  d20("endCondition", 1, "anyone", (view) => ({ actor: view.mine(), name: "Hiding" })),
  d20("endConcentration", 1, "anyone", (view) => ({ actor: view.mine() })),
  d20("longRest", 2, "gm", (view) => ({ actors: view.heroes(4), safe: view.chance.odds(0.5), from: view.table.time })),
  d20("downtime", 2, "gm", (view) => ({ hours: view.chance.between(1, 12), from: view.table.time })),
  d20("setSkills", 0.5, "gm", ({ chance }) => ({
    skills: USUAL_SKILLS.map((skill) => ({ ...skill, innate: chance.odds(0.8) })),
  })),
  kind(
    "undo",
    6,
    "gm",
    onCard(["action", "action", "notice", "initiative"], () => ({})),
  ),
  kind(
    "close",
    0.5,
    "gm",
    onCard(["action", "check", "contest"], () => ({})),
  ),
  kind("endTurn", 9, "anyone", (view) => view.fight() && { actor: acting(view), round: view.fight().round }),
];
