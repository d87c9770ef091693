import { GAMEMASTER, LOGINS } from "../../../../tools/preview/shared/users";
import { openBrowser, type TableSetup } from "../base-table";
import { TEST_WORLD } from "./guard";
import { logIn, waitForGame } from "./login";
import { Traffic } from "./traffic";

export interface SceneOptions {
  noScene?: boolean;
  padding?: number;
}

/** Runs in the page. */
async function eraseWorld({ testWorld, users, scene }): Promise<void> {
  // Somebody may have launched another world since the server was asked.
  if (game.world.id !== testWorld) throw new Error(`The world "${game.world.id}" is not marked as a test world.`);
  const erase = async (name, documents) => {
    const ids = documents.map(({ id }) => id);
    if (ids.length > 0) await getDocumentClass(name).deleteDocuments(ids);
  };
  const { combats, messages, scenes, actors, items, journal, tables, macros, folders } = game;
  for (const collection of [combats, messages, scenes, actors, items, journal, tables, macros, folders]) {
    await erase(collection.documentName, collection);
  }
  await erase(
    "User",
    game.users.filter(({ isSelf }) => !isSelf),
  );
  await getDocumentClass("User").createDocuments(users, { keepId: true });
  if (scene) await getDocumentClass("Scene").create(scene);
  for (const { namespace, key, scope, default: initial } of game.settings.settings.values()) {
    if (namespace !== game.system.id || scope !== "world") continue;
    // This function is sent to the page as text, so it cannot import `dequal`.
    if (JSON.stringify(game.settings.get(namespace, key)) !== JSON.stringify(initial))
      await game.settings.set(namespace, key, initial);
  }
  // The system may have posted a card while the other documents were being deleted.
  await erase("ChatMessage", messages);
}

/** Makes the test world what a new world is in the preview: ten users, and one empty scene. */
export async function resetWorld({ browser, url }: TableSetup, { noScene, padding = 0 }: SceneOptions): Promise<void> {
  const users = LOGINS.filter((login) => login !== GAMEMASTER).map(({ id, name, role, color }) => ({
    _id: id,
    name,
    role,
    color,
  }));
  const scene = {
    name: "The Table",
    active: true,
    width: 1060,
    height: 760,
    padding,
    grid: { size: 80 },
    tokenVision: false,
  };
  const context = await openBrowser({ browser, noCanvas: true });
  try {
    const page = await context.newPage();
    const traffic = new Traffic();
    traffic.watch(page);
    await logIn(page, url, GAMEMASTER.name);
    await waitForGame(page);
    // The system's own start-up writes come first, or they would land on top of the reset.
    await traffic.quiet();
    await page.evaluate(eraseWorld, { testWorld: TEST_WORLD, users, scene: noScene ? null : scene });
  } finally {
    await context.close();
  }
}
