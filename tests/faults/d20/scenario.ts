// The fault test with the d20 module active: its own ready-made characters and creatures, its commands, and its books.
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { readYaml } from "../../../tools/build/pack-sources";
import { ROOT } from "../../../tools/build/project";
import { OWNERSHIP } from "../../../tools/preview/shared/users";
import { actorsOf, placeMooks, PLAYERS, startFight } from "../actors";
import { commandsCountOnce, tabsAgree } from "../audit";
import { runD20 } from "../bundles";
import type { Scenario } from "../simulation";
import { Books } from "./books";
import { D20_COMMANDS } from "./commands";

const FOLDER = join(ROOT, "modules/d20");
const read = (file) => JSON.parse(readFileSync(join(FOLDER, file), "utf8"));
const manifest = read("module.json");
const entriesIn = (pack) => readYaml(FOLDER, pack).flatMap(({ entry }) => entry);

function documentOf({ _id, name, type, system, items = [], prototypeToken }) {
  const own = items.map((item) =>
    documentOf(typeof item === "string" ? entriesIn("items").find((each) => each._id === item) : item),
  );
  return { _id, name, type: `${manifest.id}.${type}`, system, ...(prototypeToken && { items: own, prototypeToken }) };
}

const CHARACTERS = entriesIn("characters").map(documentOf);
const [GOBLIN, ...CREATURES] = entriesIn("creatures").map(documentOf);

async function createActors(gm) {
  const characters = PLAYERS.slice(0, CHARACTERS.length).map(({ id }, index) => ({
    ...CHARACTERS[index],
    ownership: { default: OWNERSHIP.OBSERVER, [id]: OWNERSHIP.OWNER },
  }));
  const linked = CREATURES.slice(2, 4).map((creature) => ({ ...creature, prototypeToken: { actorLink: true } }));
  await gm.globals.Actor.create([...characters, ...linked, GOBLIN]);
  await placeMooks(gm);
  await placeMooks(gm);
  await startFight(gm);
}

/** The GM moves on once everyone has acted, and now and then ends the fight, so that there is time to rest. */
function keepPlaying(network) {
  const gm = network.referee;
  const combat = gm?.game.combat;
  if (!combat) return;
  const isOver = gm.system.waitingList(gm.system.table).some(({ kind }) => kind === "nextRound" || kind === "endFight");
  const change = network.chance.odds(0.01) ? combat.delete() : isOver && combat.update({ round: combat.round + 1 });
  if (change) change.catch((error) => network.reportWarning(gm, "A GM's own change failed.", error));
}

/** No turn has more than 3 points spent in it, or pays for two reactions, and each actor's record of it agrees. */
function* pointsMatch(oracle, tab) {
  const steps = [...oracle.cards.values()]
    .filter(({ system }) => system.state !== "undone")
    .flatMap(({ system }) =>
      system.effects
        .filter(({ kind }) => kind === "state")
        .flatMap(({ actor, change }) => change.map((step) => ({ actor, ...step }))),
    );
  for (const { uuid, name, system } of actorsOf(tab)) {
    const own = steps.filter(({ actor }) => actor === uuid);
    const spentIn = ({ fight, round }) =>
      own
        .filter(({ used }) => used?.fight === fight && used.round === round)
        .reduce((total, { used }) => total + used.points, 0);
    for (const { used } of own.filter(({ type }) => type === "act"))
      if (spentIn(used) > 3) yield `${name} spent ${spentIn(used)} points in a turn.`;
    for (const turn of system.play.turns ?? [])
      if (turn.points !== spentIn(turn))
        yield `${name} has spent ${turn.points} points; the cards say ${spentIn(turn)}.`;
    const reactions = own.filter(({ type }) => type === "react").map(({ fight, round }) => `${fight} ${round}`);
    if (new Set(reactions).size < reactions.length) yield `${name} reacted twice in a round.`;
  }
}

function* actorsAreSettled(oracle, tab) {
  for (const { _id, system } of oracle.cards.values())
    if (system.pending.length > 0) yield `Card ${_id} is still unsettled.`;
  for (const { name, system, statuses, effects } of actorsOf(tab)) {
    const ids = system.changeLog.entries.map(({ id }) => id);
    if (ids.includes("") || new Set(ids).size < ids.length)
      yield `${name}'s log has an entry twice, or one that no command made.`;
    if (statuses.has("d20-dying") !== (system.vitality.value === 0))
      yield `${name} has Vitality ${system.vitality.value}, and the statuses [${[...statuses]}].`;
    if (effects.size !== statuses.size) yield `${name} has a status twice.`;
  }
}

export const D20: Scenario = {
  module: { manifest, language: read("lang/en.json"), run: runD20 },
  commands: D20_COMMANDS,
  createActors,
  keepPlaying,
  openBooks(network, oracle, gm) {
    const books = new Books(network, oracle, gm);
    return (freshTab) => {
      books.compare();

      network.problems.push(
        ...commandsCountOnce(oracle),
        ...actorsAreSettled(oracle, freshTab),
        ...pointsMatch(oracle, freshTab),
        ...tabsAgree(network, freshTab),
      );
    };
  },
};
