import { localize } from "../../platform/foundry/localize";
import { waitingCards } from "../../platform/world/card-index";
import { currentSession } from "../../platform/world/session";
import { skillList, table } from "../../platform/world/table";
import { mapOf, sceneLayoutOf, zoneOf } from "../../platform/world/zones";
import { isBroken, isOut, ratingOf } from "../../rules/characters/character";
import { setupsOf } from "../../rules/characters/conditions";
import type { Character } from "../../rules/model/character";
import { POOLS } from "../../rules/model/pool";
import { type Spotlight, spotlightOn } from "../../rules/sessions/session";
import { toolViews } from "../../ui/apps/gm-tools";
import { blocksFor } from "../../ui/blocks/drawing";
import { chipsView } from "../../ui/format/chips";
import { signed, skillName } from "../../ui/format/labels";

const BEST_SKILLS_SHOWN = 3;
/** More than these, as on a long list of the GM's own, are only counted. */
const BLANK_SKILLS_SHOWN = 18;

function lastRoll({ age }: Spotlight): string {
  if (age === null) return localize("Desk.notYet");
  return age < 1
    ? localize("Desk.justNow")
    : new Intl.RelativeTimeFormat(game.i18n.lang, { style: "short" }).format(-Math.floor(age), "minute");
}

function blankNote(blanks: string[]): string {
  if (blanks.length > BLANK_SKILLS_SHOWN) return localize("Desk.manyBlank", { count: blanks.length });
  return blanks.length > 0 ? localize("Desk.blank", { skills: blanks.map(skillName).join(", ") }) : "";
}

function heroView(hero: Character, spotlight: Spotlight): object {
  const ranked = skillList().skills.toSorted((one, other) => ratingOf(hero, other) - ratingOf(hero, one));
  const best = ranked.slice(0, BEST_SKILLS_SHOWN).filter((skill) => ratingOf(hero, skill) > 0);
  const blanks = ranked.filter((skill) => ratingOf(hero, skill) === 0);
  const fallen = { grit: isOut(hero) && localize("Status.out"), resolve: isBroken(hero) && localize("Status.broken") };
  return {
    uuid: hero.uuid,
    name: hero.name,
    img: hero.img,
    pools: POOLS.map((pool) => ({
      pool,
      ...hero[pool],
      width: (100 * hero[pool].value) / hero[pool].max,
      fallen: fallen[pool],
      blocks: blocksFor("pool", { character: hero, pool, editing: false, playable: false }),
    })),
    chips: chipsView(hero.chips),
    setups: setupsOf(hero, table).map(({ name }) => name),
    best: best
      .map((skill) => localize("Request.rating", { skill: skillName(skill), rating: signed(ratingOf(hero, skill)) }))
      .join(" · "),
    blank: blankNote(blanks),
    lastRoll: hero.benched ? localize("Desk.away") : lastRoll(spotlight),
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
  const { features, objective } = sceneLayoutOf(scene);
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
