import type { Setting } from "../../data/settings/setting";
import { create } from "../../platform/foundry/documents";
import { localize } from "../../platform/foundry/localize";
import { audienceFor } from "../../platform/foundry/privacy";

/** Fixed, so that a second try cannot make a second card. */
const WELCOME = "fmWelcomeCard000";

export async function welcome(welcomed: Setting<boolean>): Promise<void> {
  const card = {
    _id: WELCOME,
    type: "welcome",
    speaker: { alias: localize("Card.narrator") },
    content: `<p>${localize("Welcome.title")}</p>`,
  };
  if (!game.messages.has(WELCOME))
    await create(ChatMessage.implementation, { ...card, ...audienceFor("gm", "") }, { keepId: true });
  await welcomed.set(true);
}
