// Steps that many tests share. They use only the system's own interface and Foundry's public globals.
import { expect } from "./driver";

export const VINNIE = "Vinnie Fiorello";
export const KIT = "Kit Mallory";
export const DEZ = "Dez Halloran";
export const GENERATIONS = [13, 14] as const;

/** Scripts the next rolls, each by the sum of its four faces. */
export async function nextDice(table, ...sums) {
  await table.scriptDice(
    ...sums.map((sum) => [0, 1, 2, 3].map((index) => (index < Math.abs(sum) ? Math.sign(sum) : 0))),
  );
}

/** Imports a compendium entry without a token, and gives its UUID. */
export async function bringIn(table, pack, name, player = "") {
  const uuid = await table.gm.page.evaluate(
    async ([pack, name, player]) => {
      const compendium = game.packs.get(`field-manual-1931.${pack}`);
      const { _id } = (await compendium.getIndex()).find((entry) => entry.name === name);
      const actor = await game.actors.importFromCompendium(compendium, _id);
      if (player) await actor.update({ ownership: { [game.users.getName(player).id]: 3 } });
      return actor.uuid;
    },
    [pack, name, player],
  );
  await table.settled();
  return uuid;
}

export async function edit(table, uuid, changes) {
  await table.gm.page.evaluate(
    async ([uuid, changes]) => void (await (await fromUuid(uuid)).update(changes)),
    [uuid, changes],
  );
  await table.settled();
}

export function stateOf(seat, uuid) {
  return seat.page.evaluate(async (uuid) => {
    const { system, statuses } = await fromUuid(uuid);
    return {
      grit: system.grit.value,
      resolve: system.resolve.value,
      chips: system.chips,
      statuses: [...statuses].sort(),
    };
  }, uuid);
}

/** Every connected screen comes to hold this, and still does once all is quiet. */
export async function expectEverywhere(table, uuid, expected) {
  for (const seat of table.seats) await expect.poll(() => stateOf(seat, uuid)).toMatchObject(expected);
  await table.settled();
  for (const seat of table.seats) expect(await stateOf(seat, uuid)).toMatchObject(expected);
}

/** Calls the macro API. Strings that are UUIDs stand for their documents; a message comes back as its id. */
export function api(seat, name, ...args) {
  return seat.page.evaluate(
    async ([name, json]) => {
      const documents = (_key, value) =>
        /^(Actor|Scene|Compendium)\./.test(value) && typeof value === "string" ? fromUuidSync(value) : value;
      const result = await game.system.api[name](...JSON.parse(json, documents));
      return result instanceof ChatMessage ? result.id : result;
    },
    [name, JSON.stringify(args)],
  );
}

/** As `api`, for a call that only reads. One screen can show a result before this seat has all of its writes. */
export async function readApi(seat, name, ...args) {
  await seat.settled();
  return api(seat, name, ...args);
}

/** Puts a command on the socket, as a stale or tampered client might, and gives the referee's reply. */
export function sendRaw(seat, command) {
  return seat.page.evaluate(
    (command) =>
      new Promise((resolve) => {
        const id = foundry.utils.randomID();
        const channel = `system.${game.system.id}`;
        game.socket.on(channel, ({ kind, body }) => kind === "reply" && body.id === id && resolve(body.reply));
        const to = game.settings.get(game.system.id, "referee");
        game.socket.emit(channel, { kind: "command", body: { id, command, privacy: "public", to } });
      }),
    command,
  );
}

export const cardOf = (seat, id) => seat.chat.locator(`[data-message-id="${id}"]`);
export const panelOf = (seat) => seat.page.locator(".fm-roll-panel");
export const pilesOf = (seat) => seat.page.getByRole("region", { name: "Chips" });
export const button = (within, name) => within.getByRole("button", { name });
export const skillOn = (sheet, skill) => button(sheet, new RegExp(`^${skill}, `));

export async function expectPile(seat, name, chips) {
  await expect(pilesOf(seat).getByRole("listitem", { name }).getByRole("img")).toHaveAccessibleName(
    new RegExp(`^${chips} chips?$`),
  );
}

/** The seat is told exactly this, once. */
export async function expectTold(seat, pattern) {
  const told = [];
  await expect.poll(async () => told.push(...(await seat.notifications()))).toBeGreaterThan(0);
  expect(told.map(({ text }) => text)).toEqual([expect.stringMatching(pattern)]);
}

export async function answerDialog(seat, label) {
  await button(seat.page.locator(".fm-dialog"), label).click();
}

export const formOf = (seat) => seat.page.locator(".fm-form");
export const dockOf = (seat) => seat.page.locator("#fm-dock");
export const barOf = (seat) => dockOf(seat).locator(".fm-dock-bar");
export const drawerOf = (seat) => seat.page.locator("#fm-drawer");
export const slipsOf = (seat) => dockOf(seat).getByRole("list", { name: "Waiting for you" }).locator("> li");
export const slipOf = (seat, name) => dockOf(seat).getByRole("listitem", { name });
export const rowOf = (tracker, name) => tracker.getByRole("group", { name, exact: true });
/** The latest card that has this text. */
export const cardWith = (seat, text) => seat.chat.locator(".chat-message").filter({ hasText: text }).last();

/** A window may lie over the dock, which a person would drag aside. */
export async function openTools(seat) {
  const opener = barOf(seat).locator(":is([data-drawer=tools], [data-drawer=character])").first();
  if ((await opener.getAttribute("aria-expanded")) !== "true") await opener.press("Enter");
  await expect(drawerOf(seat)).toBeVisible();
  return drawerOf(seat);
}

export async function useTool(gm, name) {
  await button(await openTools(gm), name).press("Enter");
  return formOf(gm);
}

/** Opens a card that has folded, and gives it. */
export async function unfolded(card) {
  await expect(card.locator(".fm-card")).toBeAttached();
  // Folding waits for the latest change to be drawn.
  await card.page().evaluate(() => globalThis.previewTab?.whenIdle());
  if (await card.locator(".fm-folded").count()) await card.locator(".fm-folded").click();
  await expect(card.locator(".fm-card")).toBeVisible();
  return card;
}

export async function switchOn(table, ...keys) {
  for (const key of keys)
    await table.gm.page.evaluate(async (key) => void (await game.settings.set(game.system.id, key, true)), key);
  await table.settled();
}

/** A list that gains the address of each script that any of the seats asks for. */
export function scriptsFetchedFromNow(table) {
  const addresses = [];
  for (const { page } of table.seats) {
    page.on("request", (request) => {
      if (request.resourceType() === "script") addresses.push(request.url());
    });
  }
  return addresses;
}

export const dialogOf = (seat) => seat.page.locator(".fm-dialog");

export async function nameZones(table, names) {
  const form = await useTool(table.gm, "Zones and features");
  for (const [row, name] of Object.entries(names)) await form.getByLabel(`Zone ${row}`).fill(name);
  await button(form, "Save").click();
  await expect(form).toHaveCount(0);
  await table.settled();
}

/** Each zone's rectangle, by its name. */
export function zoneBoxes(seat) {
  return seat.page.evaluate(() =>
    Object.fromEntries(canvas.scene.regions.map((region) => [region.name, region.toObject().shapes[0]])),
  );
}

export async function closeSession(table) {
  await useTool(table.gm, "The GM's desk");
  await button(table.gm.page.locator(".fm-desk"), "Close session").click();
}

/** Stores these switches, and no others, without the window: `setRules(table, { scale: { gives: "both" } })`. */
export async function setRules(table, switches) {
  const rules = Object.entries(switches).map(([id, settings]) => ({ id, on: true, settings }));
  await table.gm.page.evaluate(
    async (rules) => void (await game.settings.set(game.system.id, "houseRules", { rules })),
    rules,
  );
  await table.settled();
}

/** At a person's speed: the first click has taken effect before the second. */
export async function slowDoubleClick(table, control, between = () => undefined) {
  await control.click();
  await between();
  await table.settled();
  await control.page().mouse.down({ clickCount: 2 });
  await control.page().mouse.up({ clickCount: 2 });
  await table.settled();
}

/** A list that is fit to play, which starts with this one of the Field Manual's skills. */
export function ownSkills(length, first) {
  const skills = Array.from({ length: length - 1 }, (_, index) => {
    const pools = [["grit"], ["grit"], ["resolve"], ["resolve"]][index] ?? [];
    return { key: `own${index}`, name: `Skill ${index}`, attacks: pools, defends: pools, feeds: pools };
  });
  return { skills: [{ key: first }, ...skills] };
}
