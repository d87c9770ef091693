// The preview's hooks, notifications, actions and form handlers, tried with the fixture system.
import { expect, type Seat, test } from "./driver";
import { buildFixture, removeFixture } from "./fixture-system/prepare";

let systemFolder: string;
test.beforeAll(async () => {
  systemFolder = await buildFixture();
});
test.afterAll(() => removeFixture(systemFolder));

/** What the page has recorded since the last call. */
const takeRecorded = (seat: Seat) => seat.page.evaluate(() => game.system.api.heard.splice(0));

test("custom options reach every client's hooks as JSON, for world actors and token actors", async ({ openTable }) => {
  const table = await openTable({ systemFolder });
  const { gm, player1 } = table;
  const { actorUuid } = await gm.dropActor("pawns", "Pip");
  for (const seat of [gm, player1]) {
    await seat.page.evaluate(() => {
      for (const hook of ["createActor", "updateActor", "createItem"]) {
        Hooks.on(hook, (...args) => game.system.api.heard.push([hook, args.at(-2).fixture]));
      }
    });
  }
  await gm.page.evaluate(async (uuid) => {
    CONFIG.Actor.dataModels.pawn.prototype._preUpdate = async function (_changes, options) {
      options.fixture.healthBefore = this.health.value;
    };
    const options = () => ({ fixture: { when: new Date(0), dropped: undefined } });
    const worldActor = await Actor.create({ name: "Abe", type: "pawn" }, options());
    for (const actor of [worldActor, fromUuidSync(uuid)]) {
      await actor.update({ "system.health.value": 1 }, options());
      await actor.createEmbeddedDocuments("Item", [{ name: "Saw", type: "tool" }], options());
    }
  }, actorUuid);
  await table.settled();

  const when = "1970-01-01T00:00:00.000Z";
  const forEachActor = [
    ["updateActor", { when, healthBefore: 4 }],
    ["createItem", { when }],
  ];
  for (const seat of [gm, player1]) {
    expect(await takeRecorded(seat)).toStrictEqual([["createActor", { when }], ...forEachActor, ...forEachActor]);
  }
});

test("a hook listener that throws is reported, and the later listeners still run", async ({ openTable }) => {
  const table = await openTable({ systemFolder, users: ["gm"] });
  const allowed = await table.gm.page.evaluate(() => {
    Hooks.on("fixture.event", () => {
      throw new Error("Broken listener");
    });
    Hooks.on("fixture.event", (caller) => game.system.api.heard.push(caller));
    Hooks.callAll("fixture.event", "callAll");
    return Hooks.call("fixture.event", "call");
  });
  expect(allowed).toBe(true);
  expect(await takeRecorded(table.gm)).toEqual(["callAll", "call"]);
  expect(table.undeclaredErrors()).toContainEqual(expect.stringContaining("Broken listener"));
  table.expectError(/Broken listener/);
});

test("a permanent notification stays until clicked, and a sixth waits for a free place", async ({ openTable }) => {
  const { gm } = await openTable({ systemFolder, users: ["gm"] });
  await gm.page.evaluate(() => {
    ui.notifications.warn("Permanent", { permanent: true });
    for (const text of ["2", "3", "4", "5", "6"]) ui.notifications.info(text);
  });
  const shown = gm.page.locator("#notifications .notification");
  await expect(shown).toHaveText(["Permanent", "2", "3", "4", "5"]);
  await expect(shown).toHaveText(["Permanent", "6"], { timeout: 10_000 });
  await shown.first().click();
  await expect(shown.filter({ hasText: "Permanent" })).toHaveCount(0, { timeout: 1000 });
});

/** Runs in the page. */
async function openRecordingWindow(): Promise<void> {
  const record = (text) => game.system.api.heard.push(text);
  const handler = (event, target) => record(`${target.dataset.action} ${event.type} ${event.button}`);
  class RecordingWindow extends foundry.applications.api.ApplicationV2 {
    static DEFAULT_OPTIONS = {
      tag: "form",
      form: { submitOnChange: true, handler: (_event, _form, { object }) => record(`submit ${object.word}`) },
      actions: { primary: handler, tab: handler, any: { handler, buttons: [0, 1, 2] } },
    };

    async _renderHTML() {
      return `<button type="button" data-action="primary"><span>Primary</span></button>
        <button type="button" data-action="any">Any</button>
        <button type="button" data-action="undeclared">Undeclared</button>
        <button type="button" data-action="primary" disabled><span>Disabled button</span></button>
        <a data-action="primary" disabled>Disabled anchor</a>
        <a data-action="tab">Reserved</a>
        <input name="word" aria-label="Word">`;
    }

    _replaceHTML(html, content) {
      content.innerHTML = html;
    }

    _onClickAction(event, target) {
      record(`_onClickAction ${target.dataset.action} ${event.button}`);
    }

    _onChangeForm(formConfig, event) {
      record(`_onChangeForm ${event.target.name}`);
      super._onChangeForm(formConfig, event);
    }
  }
  await new RecordingWindow().render({ force: true });
}

const SECONDARY_CLICKS = { 13: ["any contextmenu 2"], 14: ["any auxclick 1", "any auxclick 2"] };

for (const generation of [13, 14] as const) {
  test(`V${generation} sends clicks to actions by button, and changes to the form handler`, async ({ openTable }) => {
    const table = await openTable({ systemFolder, generation, users: ["gm"] });
    const { gm } = table;
    await gm.page.evaluate(openRecordingWindow);
    const clickWithEachButton = async (label: string) => {
      for (const button of ["left", "middle", "right"] as const) {
        await gm.page.getByText(label, { exact: true }).click({ button, force: true });
      }
      return takeRecorded(gm);
    };
    expect(await clickWithEachButton("Primary")).toEqual(["primary click 0"]);
    expect(await clickWithEachButton("Any")).toEqual(["any click 0", ...SECONDARY_CLICKS[generation]]);
    expect(await clickWithEachButton("Undeclared")).toEqual(
      (generation === 13 ? [0, 2] : [0, 1, 2]).map((button) => `_onClickAction undeclared ${button}`),
    );
    expect(await clickWithEachButton("Disabled button")).toEqual([]);
    expect(await clickWithEachButton("Disabled anchor")).toEqual(["primary click 0"]);
    table.expectError(/handles the action "tab" itself/);
    expect(await clickWithEachButton("Reserved")).toEqual([]);

    await gm.page.getByLabel("Word").fill("hello");
    await gm.page.getByLabel("Word").blur();
    expect(await takeRecorded(gm)).toEqual(["_onChangeForm word", "submit hello"]);
  });
}
