// Plausible commands for the rules about guns and bombs, quick conflict and approach order.
import { APPROACHES } from "../../../src/house-rules/dice-pool/rule";
import { costFor } from "../../../src/house-rules/quick-conflict/rule";

const command = (rule, act, details) => ({ type: "house", rule, act, ...details });

function castOf(table, cards) {
  const party = table.party().map(({ uuid }) => uuid);
  const onCards = cards.flatMap((card) =>
    [card.who ?? [], card.participants ?? [], (card.answers ?? []).map(({ who }) => who)].flat(),
  );
  return [
    ...new Set([
      ...party,
      ...party.flatMap((uuid) => table.fightOf(uuid)?.members ?? []),
      ...onCards.map(({ uuid }) => uuid),
    ]),
  ];
}

function onAttack(card, pick) {
  const response = pick(card.answers);
  const side = { card: card.id, revision: card.revision, actor: response.who.uuid };
  return [
    command("explosives", "catch", { ...side, name: "A live explosive" }),
    command("quickConflict", "offerCost", { ...side, text: "The map" }),
    command("quickConflict", "answerCost", { ...side, take: pick([true, false]), text: costFor(response)?.text ?? "" }),
    command("quickConflict", "giveGift", side),
  ];
}

function onStandoff(card, pick) {
  const someone = () => pick(card.participants).uuid;
  const side = { card: card.id, actor: someone() };
  const cover = command("standoff", "cover", {
    ...side,
    cover: pick([someone(), "zone:"]),
    coverToo: pick(["", someone()]),
  });
  return [cover, command("standoff", pick(["lower", "leave", "end"]), side)];
}

export function moves(table, pick) {
  const cards = table.recentCards.filter(({ state }) => state === "open");
  const cast = castOf(table, cards);
  if (cast.length === 0) return [];
  const actor = pick(cast);
  const { id: fight = "", round = 1 } = table.fightOf(actor) ?? {};
  return [
    command("primaryWeapon", pick(["putDown", "takeUp"]), { actor }),
    command("standoff", "call", { actor, with: cast.filter(() => pick([true, true, false])) }),
    command("standoff", "markZones", { close: [], open: [], everywhere: pick([true, false, false]) }),
    command("approachOrder", pick(["declare", "declare", "withdraw"]), { actor, round, approach: pick(APPROACHES) }),
    command("approachOrder", "declareForEnemies", { fight, round }),
    ...cards.filter((card) => card.type === "roll" && card.harm).flatMap((card) => onAttack(card, pick)),
    ...cards.filter((card) => card.rule === "standoff").flatMap((card) => onStandoff(card, pick)),
  ];
}
