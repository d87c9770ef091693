import { Setting } from "../../data/settings/setting";

export const coaching = new Setting<boolean>("coaching", true, { listed: true });
export const dismissed = new Setting<{ ids: string[] }>("dismissedAdvice", { ids: [] }, { scope: "client" });
