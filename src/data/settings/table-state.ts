// What play stores for the whole table. `receipts` are the ids of the latest commands that changed a setting.
import type { SessionMark } from "../../rules/model/history";
import type { RuleRecord } from "../../rules/model/rule-state";
import type { Clock, SceneCount } from "../../rules/model/scene";
import type { StoryEntry } from "../../rules/model/story";
import { Setting } from "./setting";

export const sceneCount = new Setting<SceneCount>("sceneCount", { current: 0, highest: 0 });

export const clockList = new Setting<{ clocks: Clock[]; receipts?: string[] }>("clocks", { clocks: [] });

export const tableRecords = new Setting<{ notes: RuleRecord[]; receipts?: string[] }>("houseNotes", { notes: [] });

export const sessionMarks = new Setting<{ marks: SessionMark[] }>("sessions", { marks: [] });
export const storyEntries = new Setting<{ entries: StoryEntry[]; receipts?: string[] }>("story", { entries: [] });
