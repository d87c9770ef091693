import { create } from "../../platform/documents";
import { audienceFor } from "../../platform/privacy";
import type { Setting } from "../../platform/settings";
import { say } from "../../platform/words";

/** Fixed, so that a second try cannot make a second card. */
const WELCOME = "fmWelcomeCard000";

export async function welcome(welcomed: Setting<boolean>): Promise<void> {
  const card = {
    _id: WELCOME,
    type: "welcome",
    speaker: { alias: say("Card.narrator") },
    content: `<p>${say("Welcome.title")}</p>`,
  };
  if (!game.messages.has(WELCOME))
    await create(ChatMessage.implementation, { ...card, ...audienceFor("gm", "") }, { keepId: true });
  await welcomed.set(true);
}
