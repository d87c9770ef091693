import type { Kind } from "../rules/model/character";
import type { CharacterData } from "./actors/character";
import { HeroData } from "./actors/hero";
import { AntagonistData, HorrorData, MookData } from "./actors/opposition";
import { SupportingData } from "./actors/supporting";
import { BreakingCardData, GuardCardData, KnackCardData } from "./cards/actions";
import { AwardCardData, TallyCardData, WelcomeCardData } from "./cards/chips";
import { HouseCardData } from "./cards/house";
import { BriefingCardData, HelpCardData, MoveCardData, RequestCardData } from "./cards/prompts";
import { RollCardData } from "./cards/roll";
import { StoryCardData } from "./cards/story";
import { SummaryCardData } from "./cards/summary";
import { KnackData } from "./knack";
import { WoundData } from "./wound";

export function registerModels(): void {
  const actors: Record<Kind, typeof CharacterData> = {
    hero: HeroData,
    mook: MookData,
    antagonist: AntagonistData,
    horror: HorrorData,
    supporting: SupportingData,
  };
  const cards = {
    roll: RollCardData,
    summary: SummaryCardData,
    request: RequestCardData,
    help: HelpCardData,
    briefing: BriefingCardData,
    move: MoveCardData,
    knack: KnackCardData,
    guard: GuardCardData,
    breaking: BreakingCardData,
    award: AwardCardData,
    tally: TallyCardData,
    welcome: WelcomeCardData,
    story: StoryCardData,
    house: HouseCardData,
  };
  Object.assign(CONFIG.Actor.dataModels, actors);
  Object.assign(CONFIG.Item.dataModels, { knack: KnackData, wound: WoundData });
  Object.assign(CONFIG.ChatMessage.dataModels, cards);

  const bothPools = { bar: ["grit", "resolve"], value: [] };
  CONFIG.Actor.trackableAttributes = {
    hero: { ...bothPools, value: ["chips"] },
    mook: { bar: ["grit"], value: [] },
    antagonist: bothPools,
    horror: bothPools,
    supporting: bothPools,
  };
}
