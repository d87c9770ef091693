import { waitingCards } from "../../platform/card-index";
import { currentSession } from "../../platform/session";
import { skillList, table } from "../../platform/table";
import { say } from "../../platform/words";
import { layoutOf, mapOf, zoneOf } from "../../platform/zones";
import { type Character, isBroken, isOut, ratingOf } from "../../rules/character";
import { setupsOf } from "../../rules/holdings";
import { POOLS } from "../../rules/pools";
import { type Spotlight, spotlightOn } from "../../rules/session";
import { chipsView } from "../../ui/chips";
import { toolViews } from "../../ui/gm-tools";
import { house } from "../../ui/house-parts";
import { signed, skillName } from "../../ui/labels";

const BEST_SKILLS_SHOWN = 3;
/** More than these, as on a long list of the GM's own, are only counted. */
const BLANK_SKILLS_SHOWN = 18;

function lastRoll({ age }: Spotlight): string {
  if (age === null) return say("Desk.notYet");
  return age < 1
    ? say("Desk.justNow")
    : new Intl.RelativeTimeFormat(game.i18n.lang, { style: "short" }).format(-Math.floor(age), "minute");
}

function blankNote(blanks: string[]): string {
  if (blanks.length > BLANK_SKILLS_SHOWN) return say("Desk.manyBlank", { count: blanks.length });
  return blanks.length > 0 ? say("Desk.blank", { skills: blanks.map(skillName).join(", ") }) : "";
}

function heroView(hero: Character, spotlight: Spotlight): object {
  const ranked = skillList().skills.toSorted((one, other) => ratingOf(hero, other) - ratingOf(hero, one));
  const best = ranked.slice(0, BEST_SKILLS_SHOWN).filter((skill) => ratingOf(hero, skill) > 0);
  const blanks = ranked.filter((skill) => ratingOf(hero, skill) === 0);
  const fallen = { grit: isOut(hero) && say("Status.out"), resolve: isBroken(hero) && say("Status.broken") };
  return {
    uuid: hero.uuid,
    name: hero.name,
    img: hero.img,
    pools: POOLS.map((pool) => ({
      pool,
      ...hero[pool],
      width: (100 * hero[pool].value) / hero[pool].max,
      fallen: fallen[pool],
      blocks: house.parts("pool", { character: hero, pool, editing: false, playable: false }),
    })),
    chips: chipsView(hero.chips),
    setups: setupsOf(hero, table).map(({ name }) => name),
    best: best
      .map((skill) => say("Request.rating", { skill: skillName(skill), rating: signed(ratingOf(hero, skill)) }))
      .join(" · "),
    blank: blankNote(blanks),
    lastRoll: hero.benched ? say("Desk.away") : lastRoll(spotlight),
    quiet: spotlight.quiet && !hero.benched,
  };
}

export function partyView(): object {
  const party = table.party();
  const session = currentSession();
  return { heroes: party.map((hero) => heroView(hero, spotlightOn(hero.uuid, session, party.length))) };
}

export function sceneView(): object {
  const scene = game.scenes.current;
  if (!scene) return { scene: null };
  const { features, objective } = layoutOf(scene);
  const inZone = (id: string): string =>
    scene.tokens
      .filter((token) => zoneOf(token) === id)
      .map(({ name }) => name)
      .join(", ");
  const zones = mapOf(scene).zones.map(({ id, name }) => ({ name, present: inZone(id) }));
  return {
    scene: { name: scene.name, features, objective, zones, bare: !objective && features.length + zones.length === 0 },
  };
}

export function questionsView(): object {
  const cards = waitingCards().flatMap((id) => table.card(id) ?? []);
  return {
    questions: cards.flatMap((card) =>
      card.type === "knack" ? { id: card.id, asker: card.who.name, question: card.question } : [],
    ),
  };
}

export function toolsView(): object {
  return { tools: toolViews().filter(({ id }) => id !== "desk") };
}
