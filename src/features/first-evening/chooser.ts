// The ready-made heroes side by side, for a player who has none.
import { HeroData } from "../../data/actors/hero";
import { modelOf } from "../../data/model";
import { currentOptions } from "../../data/settings/table-options";
import { localize } from "../../platform/foundry/localize";
import { send } from "../../platform/referee";
import { onTableChange } from "../../platform/world/changes";
import { skillList, table } from "../../platform/world/table";
import { ratingOf } from "../../rules/characters/character";
import { openSheet, type Parts, type RenderOptions, SystemWindow } from "../../ui/apps/applications";
import type { Control } from "../../ui/apps/control-types";
import { bindControls, oneAtATime } from "../../ui/apps/controls";
import { openInPack } from "../../ui/apps/rulebook";
import { template } from "../../ui/apps/templates";
import { signed, skillName } from "../../ui/format/labels";
import { ownersOf } from "../party/ownership";
import { HEROES, inWorld } from "./claim";
import { hasHero, offerHeroes } from "./offer";

const SKILLS_SHOWN = 3;

function heroView(entry: Actor): object {
  const id = entry.id ?? "";
  const known = inWorld(id);
  const data = modelOf(known ?? entry, HeroData);
  if (!data) return {};
  const hero = data.toCharacter();
  const best = skillList()
    .skills.toSorted((one, other) => ratingOf(hero, other) - ratingOf(hero, one))
    .slice(0, SKILLS_SHOWN);
  const [owner] = known ? ownersOf(known) : [];
  return {
    id,
    name: hero.name,
    img: hero.img,
    calling: data.calling,
    skills: best.map((skill) => ({ name: skillName(skill), rating: signed(ratingOf(hero, skill)) })),
    pools: localize("Claim.pools", { grit: hero.grit.max, resolve: hero.resolve.max }),
    taken: owner && localize("Claim.taken", { player: owner.name }),
  };
}

async function claim({ data: { hero = "" } }: Control): Promise<void> {
  if (await send({ type: "gmTask", name: "claimHero", subject: hero })) await openSheet(inWorld(hero));
}

const CONTROLS = oneAtATime({ claim, read: ({ data }) => openInPack("heroes", data.hero) });

class Chooser extends SystemWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["fm-chooser"],
    window: { title: "FM.Tool.claim" },
    position: { width: 820, top: 40, left: 230 },
  };

  static override PARTS: Parts = { heroes: { template: template("first-evening/chooser") } };

  entries: Actor[] = [];
  preparedUnder: object | undefined;

  #view(): object {
    // Foundry keeps a compendium entry as it was prepared, perhaps under other house rules.
    if (this.preparedUnder !== currentOptions()) for (const entry of this.entries) entry.reset();
    this.preparedUnder = currentOptions();
    return { heroes: this.entries.map(heroView), refereed: table.refereed };
  }

  refresh(): void {
    if (!this.rendered) return;
    if (hasHero(game.user) || !offerHeroes.get()) void this.close({ animate: false });
    else this.redrawIfChanged(["heroes"], this.#view());
  }

  protected override async _prepareContext(options: RenderOptions): Promise<object> {
    return { ...(await super._prepareContext(options)), ...this.#view() };
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    bindControls(this.element, () => CONTROLS);
  }
}

const chooser = new Chooser();
onTableChange(() => chooser.refresh());

/** Foundry opens its own user window for a player with no character, where there is nothing to choose yet. */
async function closeUserConfig(): Promise<void> {
  for (const window of [...foundry.applications.instances.values()]) {
    if ("document" in window && window.document === game.user) await window.close();
  }
}

export async function openChooser(): Promise<void> {
  const entries: unknown[] = (await game.packs.get(HEROES)?.getDocuments()) ?? [];
  chooser.entries = entries
    .filter((entry) => entry instanceof Actor)
    .sort((one, other) => one.name.localeCompare(other.name));
  chooser.preparedUnder = undefined;
  await chooser.render({ force: true });
  await closeUserConfig();
  chooser.refresh();
}
