import { Setting } from "../../data/settings/setting";
import { create } from "../../platform/foundry/documents";
import { localize } from "../../platform/foundry/localize";
import { audienceFor } from "../../platform/foundry/privacy";

export const welcomed = new Setting<boolean>("welcomed", false);

/** Fixed, so that a second try cannot make a second card. */
const WELCOME_ID = "fmWelcomeCard000";

export async function postWelcome(): Promise<void> {
  const card = {
    _id: WELCOME_ID,
    type: "welcome",
    speaker: { alias: localize("Card.narrator") },
    content: `<p>${localize("Welcome.title")}</p>`,
  };
  if (!game.messages.has(WELCOME_ID))
    await create(ChatMessage.implementation, { ...card, ...audienceFor("gm", "") }, { keepId: true });

  await welcomed.set(true);
}
