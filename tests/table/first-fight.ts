// A first fight, played from the dock alone: the sidebar stays shut, and no sheet is open.
import { expect } from "./driver";
import {
  barOf,
  button,
  DEZ,
  dialogOf,
  dockOf,
  drawerOf,
  expectEverywhere,
  formOf,
  KIT,
  nextDice,
  panelOf,
  pilesOf,
  readApi,
  slipOf,
  slipsOf,
  VINNIE,
} from "./play";

export const QUILL = "Miss Quill";

/** Each player claims a hero, and the GM shows the first map as one of their own making. Gives the heroes' UUIDs. */
export async function layRoof(table, heroes) {
  const uuids = [];
  await table.gm.page.evaluate(async () => {
    const adventure = await game.packs.get("field-manual-1931.adventure").getDocument("adMidnightAnswer");
    await adventure.import({ dialog: false });
  });
  await expect(table.gm.page.locator(".fm-journal")).toBeVisible();
  await table.gm.closeWindows();
  await table.gm.page.evaluate(async () => {
    const roof = game.scenes.getName("The Alcazar Roof");
    await Scene.deleteDocuments(game.scenes.filter((scene) => scene !== roof).map(({ id }) => id));
    await roof.unsetFlag(game.system.id, "plan");
    const shown = roof.tokens.map(({ id }) => ({ _id: id, hidden: false }));
    await roof.updateEmbeddedDocuments("Token", shown);
    await roof.activate();
  });
  for (const [index, name] of heroes.entries()) {
    const seat = table[`player${index + 1}`];
    await button(seat.page.locator(".fm-chooser").getByRole("listitem", { name }), "Play this hero").click();
    await expect(seat.page.locator(".fm-sheet")).toBeVisible();
    await seat.closeWindows();
    uuids.push(await seat.page.evaluate(() => game.user.character.uuid));
  }
  await table.gm.notifications();
  return uuids;
}

/** The GM follows the main button. */
export async function startFight({ gm }, hands) {
  for (const step of ["Start session", "Put the party on the scene", "Start a fight"]) {
    await hands.press(gm, button(barOf(gm), step));
  }
  await expect(barOf(gm)).toContainText("Round 1");
}

export async function attack(table, hands, seat, target, ...dice) {
  await hands.press(seat, button(barOf(seat), /^Attack$/));
  await hands.choose(seat, panelOf(seat).getByLabel("Target"), target);
  await nextDice(table, ...dice);
  await hands.press(seat, button(panelOf(seat), /^Roll$/));
  await expect(panelOf(seat)).toHaveCount(0);
  await table.settled();
}

export const enemiesOf = (gm) => dockOf(gm).getByRole("region", { name: "The enemies" });

/** `look(seat, name)` is called at each moment that is worth looking at. */
export async function playFirstFight(table, hands, look) {
  const { gm, player1: kit, player2: dez, player3: vinnie } = table;
  const [kitId] = await layRoof(table, [KIT, DEZ, VINNIE]);
  const waiting = async (seat) => (await readApi(seat, "waiting")).map(({ kind }) => kind);
  await look(gm, "start-gm");
  await startFight(table, hands);
  await expect(barOf(kit)).toContainText("Your move");
  expect(await waiting(kit)).toEqual(["turn"]);
  await look(kit, "turn");

  // Kit shoots, and everyone sees the result.
  await attack(table, hands, kit, "Gunmen 2", 1, 0);
  for (const seat of table.seats) await expect(barOf(seat)).toContainText("2 Grit damage");
  await expect(barOf(kit)).not.toContainText("Your move");
  await look(kit, "result");

  // Dez asks a question, which waits on the GM.
  await hands.press(dez, button(barOf(dez), "Knacks"));
  await look(dez, "knacks");
  await hands.press(dez, button(drawerOf(dez), "Use Let Me See That"));
  await hands.type(dez, formOf(dez).getByRole("textbox"), "Who pays these men?");
  await hands.press(dez, button(formOf(dez), /^Ask/));
  await expect(barOf(dez)).toContainText("Waiting for the GM");
  await attack(table, hands, dez, QUILL, -4, 0);

  // Vinnie fails to set something up, and the GM is asked for the cost.
  await hands.press(vinnie, button(barOf(vinnie), "More"));
  await look(vinnie, "more");
  await hands.press(vinnie, button(drawerOf(vinnie), "A grand piano on casters"));
  await hands.type(vinnie, panelOf(vinnie).getByLabel("What I do"), "I kick the brake off");
  await look(vinnie, "panel");
  await nextDice(table, -4);
  await hands.press(vinnie, button(panelOf(vinnie), /^Roll$/));
  await expect(barOf(gm)).toContainText("The enemies' turn");
  await look(gm, "owed-gm");
  await hands.press(gm, button(slipsOf(gm), "Fair (+2)"));
  await expect.poll(() => waiting(gm)).toEqual(["question", "nameCost", "turn", "turn", "turn"]);
  await look(gm, "cost-gm");
  await hands.type(gm, slipsOf(gm).first().getByRole("textbox"), "A man named Voss.");
  await hands.press(gm, slipsOf(gm).first().locator(".fm-primary"));
  await expect(slipOf(dez, `An answer for ${DEZ}`)).toContainText("A man named Voss.");
  await expect(slipsOf(gm)).toHaveCount(1);
  await hands.type(gm, slipsOf(gm).getByRole("textbox"), "It runs over your foot");
  await hands.press(gm, button(slipsOf(gm), "Offer success at this cost"));
  await look(vinnie, "cost");
  await hands.press(vinnie, button(slipsOf(vinnie), "Take it"));
  await look(vinnie, "setup");
  await hands.press(vinnie, button(slipsOf(vinnie), KIT));
  await expect(slipOf(kit, `${KIT} now holds a Setup`)).toBeVisible();

  // The enemies' turn: the GM changes one mook's target, sends them all, and aims Miss Quill by hand.
  const aims = enemiesOf(gm).getByRole("combobox");
  await expect(aims).toHaveCount(2);
  for (const [index, hero] of [VINNIE, VINNIE].entries()) await hands.choose(gm, aims.nth(index), hero);
  await look(gm, "enemies");
  await nextDice(table, 0, 0, 1);
  await hands.press(gm, button(barOf(gm), "All mooks attack"));
  await expect(aims).toHaveCount(0);
  await hands.press(gm, button(enemiesOf(gm), QUILL));
  await look(gm, "aiming");
  await hands.press(gm, button(pilesOf(gm), `${QUILL}: attack ${KIT}`));
  await expect(barOf(gm)).toContainText(`Waiting for ${VINNIE} and ${KIT}`);
  expect(await waiting(vinnie)).toEqual(["defense", "defense"]);

  // Next round says what is still open.
  await hands.press(gm, button(barOf(gm), "Next round"));
  await expect(dialogOf(gm)).toContainText(`${KIT} must defend.`);
  await look(gm, "guard");
  await hands.press(gm, button(dialogOf(gm), "Cancel"));

  const defend = async (seat, dice) => {
    await nextDice(table, dice);
    await hands.press(seat, button(slipsOf(seat), /^Defend with/).first());
    await table.settled();
  };
  await look(vinnie, "two-defenses");
  await look(kit, "defend");
  await defend(kit, -1);
  await expectEverywhere(table, kitId, { grit: 2, chips: 5 });
  await look(kit, "hit");
  await nextDice(table, 4);
  await hands.press(kit, button(barOf(kit), /Reroll/));
  await expectEverywhere(table, kitId, { grit: 5, chips: 4 });
  await defend(vinnie, 4);
  await defend(vinnie, 4);
  await expect(barOf(gm)).not.toContainText("Waiting for");

  // Two more rounds end it.
  await hands.press(gm, button(barOf(gm), "Next round"));
  await expect(barOf(dez)).toContainText("Round 2");
  await attack(table, hands, kit, QUILL, 4, -4);
  await attack(table, hands, dez, "Gunmen 2", 4, -4);
  await attack(table, hands, vinnie, "Gunmen 1", 4, -4);
  await look(gm, "round-2");
  await hands.press(gm, button(barOf(gm), "Next round"));
  await attack(table, hands, kit, QUILL, 4, -4);
  await attack(table, hands, dez, "Gunmen 1", 4, -4);
  await expect(barOf(vinnie)).toContainText("The enemy is beaten");
  await hands.press(gm, button(barOf(gm), "End the fight"));
  await hands.press(gm, button(gm.page, "Yes"));
  await expect(barOf(vinnie)).not.toContainText("Round");
  await hands.press(gm, button(barOf(gm), "Tools"));
  await look(gm, "tools");
  await hands.press(gm, button(drawerOf(gm), "End scene"));
  await hands.press(gm, button(dialogOf(gm), "End scene"));
  for (const seat of table.seats) {
    await expect.poll(() => waiting(seat)).toEqual([]);
    expect(await seat.page.evaluate(() => ui.sidebar.expanded)).toBe(false);
    await expect(seat.page.locator(".fm-sheet")).toHaveCount(0);
  }
}
