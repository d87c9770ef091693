// The preview's map: fitting, panning and zooming, tried with the fixture system.
import { expect, test } from "./driver";
import { expectUncovered, nextFrames } from "./driver/map";
import { buildFixture, removeFixture } from "./fixture-system/prepare";

let systemFolder: string;
test.beforeAll(async () => {
  systemFolder = await buildFixture();
});
test.afterAll(() => removeFixture(systemFolder));

const mapBox = ({ page }) => page.locator("#board .stage").boundingBox();
/** To within a pixel or two. */
const near = (value) => expect.closeTo(value, -0.7);
const press = ({ page }, name) => page.getByRole("button", { name, exact: true }).click();

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function drag({ page }, from, by, button = "left") {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down({ button });
  await page.mouse.move(from.x + by.x, from.y + by.y, { steps: 4 });
  await page.mouse.up({ button });
}

async function setDock(seat, style) {
  await seat.page.evaluate((style) => {
    const dock = document.querySelector("#fm-dock") ?? Object.assign(document.createElement("div"), { id: "fm-dock" });
    dock.style.cssText = `position: fixed; left: 240px; right: 320px; ${style}`;
    if (!dock.isConnected) document.body.append(dock);
  }, style);
  await nextFrames(seat);
}

test("the map fits beside the sidebar and the dock, until the user moves it", async ({ openTable }) => {
  const { gm } = await openTable({ systemFolder, users: ["gm"], sidebarShut: true });
  await expectUncovered(gm);
  const alone = await mapBox(gm);
  expect(alone.height).toBeGreaterThan(620);
  await press(gm, "Sidebar");
  await expectUncovered(gm);
  await press(gm, "Sidebar");
  expect(await mapBox(gm)).toEqual(alone);

  await setDock(gm, "top: 0; height: 110px");
  await expectUncovered(gm);
  const belowDock = await mapBox(gm);
  await setDock(gm, "top: 0; height: 300px");
  expect(await mapBox(gm)).toEqual(belowDock);
  await setDock(gm, "bottom: 72px; height: 110px");
  await expectUncovered(gm);
  await gm.page.setViewportSize({ width: 390, height: 844 });
  await expectUncovered(gm);
  expect((await mapBox(gm)).y).toBeLessThan(150);
  await gm.page.setViewportSize({ width: 1366, height: 650 });
  await expectUncovered(gm);
  expect((await centreOf(gm.page.locator(".stage"))).x).toEqual(near((await centreOf(gm.page.locator("#fm-dock"))).x));
  await gm.page.evaluate(async () => void (await canvas.scene.update({ width: 4000 })));
  await expectUncovered(gm);

  await press(gm, "Zoom in");
  const chosen = await mapBox(gm);
  await press(gm, "Sidebar");
  await setDock(gm, "top: 0; height: 110px");
  await gm.page.setViewportSize({ width: 1366, height: 768 });
  await nextFrames(gm);
  expect(await mapBox(gm)).toEqual(chosen);
  await gm.page.evaluate(async () => void (await (await Scene.create({ name: "Next" })).view()));
  await expectUncovered(gm);
});

test("the mouse and the keys pan and zoom, and tokens still move and drop where they are put", async ({
  openTable,
}) => {
  const { gm } = await openTable({ systemFolder, users: ["gm"], padding: 0.25 });
  const { tokenUuid } = await gm.dropActor("pawns", "Pip", { x: 800, y: 600 });
  const pip = gm.token(tokenUuid);
  const storedCentre = (uuid) => gm.page.evaluate((uuid) => fromUuidSync(uuid).getCenterPoint(), uuid);
  const fitted = await mapBox(gm);
  const start = await centreOf(pip);

  await drag(gm, start, { x: 60, y: -40 }, "right");
  expect(await mapBox(gm)).toMatchObject({ x: near(fitted.x + 60), y: near(fitted.y - 40) });
  await expect(gm.page.locator("#token-hud")).toBeHidden();
  await pip.click();
  await drag(gm, { x: 400, y: 200 }, { x: -60, y: 40 });
  expect(await centreOf(pip)).toEqual({ x: near(start.x), y: near(start.y) });
  await expect(pip).toHaveClass(/controlled/);
  await gm.page.mouse.click(400, 200);
  await expect(pip).not.toHaveClass(/controlled/);

  await pip.hover();
  await gm.page.mouse.wheel(0, -200);
  await expect.poll(async () => (await mapBox(gm)).width).toBeGreaterThan(fitted.width * 1.2);
  expect(await centreOf(pip)).toEqual({ x: near(start.x), y: near(start.y) });
  const zoomed = await mapBox(gm);
  await gm.moveToken("Pip", { x: 700, y: 500 });
  expect(await storedCentre(tokenUuid)).toMatchObject({ x: near(700), y: near(500) });
  const second = await gm.dropActor("pawns", "Pip", { x: 900, y: 700 });
  expect(await storedCentre(second.tokenUuid)).toMatchObject({ x: near(900), y: near(700) });
  expect(await mapBox(gm)).toEqual(zoomed);

  await gm.page.keyboard.press("Minus");
  expect((await mapBox(gm)).width).toEqual(near(zoomed.width / 1.25));
  for (let presses = 0; presses < 30; presses++) await gm.page.keyboard.press("Control+ArrowLeft");
  expect((await mapBox(gm)).x).toEqual(near(1366 - 80));
  await gm.page.keyboard.press("Home");
  expect(await mapBox(gm)).toEqual(fitted);
});

test("one finger pans, two zoom without moving a token, and the Target tool needs no keyboard", async ({
  openTable,
}) => {
  const table = await openTable({ systemFolder, users: ["gm"] });
  const { gm } = table;
  await gm.dropActor("pawns", "Pip", { x: 500, y: 400 });
  await press(gm, "Sidebar");
  await gm.page.setViewportSize({ width: 390, height: 844 });
  await expectUncovered(gm);
  const browser = await gm.page.context().newCDPSession(gm.page);
  await browser.send("Emulation.setTouchEmulationEnabled", { enabled: true, maxTouchPoints: 2 });
  /** Each finger's start, and then each finger's end. */
  const touch = async (from, to = from) => {
    const numbered = (points) => points.map((point, id) => ({ ...point, id }));
    await browser.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: numbered(from) });
    await browser.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: numbered(to) });
    await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await nextFrames(gm);
  };
  const fitted = await mapBox(gm);
  await touch([{ x: 100, y: 100 }], [{ x: 130, y: 150 }]);
  expect(await mapBox(gm)).toMatchObject({ x: near(fitted.x + 30), y: near(fitted.y + 50) });

  table.writes.length = 0;
  const { x, y } = await centreOf(gm.token("Pip"));
  const fingers = (up, down) => [
    { x, y: y - up },
    { x, y: y + down },
  ];
  await touch(fingers(0, 100), fingers(50, 150));
  expect((await mapBox(gm)).width).toEqual(near(fitted.width * 2));
  expect(await centreOf(gm.token("Pip"))).toEqual({ x: near(x), y: near(y - 50) });
  await table.settled();
  expect(table.writes).toEqual([]);

  await press(gm, "Target");
  await touch([{ x, y: y - 50 }]);
  await expect(gm.token("Pip")).toHaveClass(/targeted/);
});
