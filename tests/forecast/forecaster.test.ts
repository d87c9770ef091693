import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { forecast, USUAL_ASSUMPTIONS } from "../../src/analysis/forecast";
import { Forecaster } from "../../src/features/forecast/forecaster";
import { hero, mooks } from "../rules/game";

const kit = hero("Kit", { shoot: 3 });
const assumptions = { ...USUAL_ASSUMPTIONS, fights: 400 };
const against = (heads, changes = {}) => ({
  heroes: [{ ...kit, ...changes }],
  opposition: [mooks("Toughs", heads)],
  assumptions,
});
let finished;
let forecaster;

beforeEach(() => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  // A machine on which each look at the clock finds it 3 ms later.
  let now = 0;
  vi.spyOn(performance, "now").mockImplementation(() => (now += 3));
  finished = vi.fn();
  forecaster = new Forecaster(finished);
});

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

test("works in slices, and comes to the answer of one unbroken run", () => {
  forecaster.follow(against(4));
  let slices = 0;
  for (; forecaster.busy; slices++) vi.advanceTimersToNextTimer();
  expect(slices).toBeGreaterThan(10);
  expect(forecaster.latest).toEqual(forecast([kit], [mooks("Toughs", 4)], assumptions));
});

test("drops a run that a change has made stale", () => {
  forecaster.follow(against(4));
  vi.advanceTimersToNextTimer();
  forecaster.follow(against(8));
  vi.runAllTimers();
  expect(finished).toHaveBeenCalledOnce();
  expect(forecaster.latest).toEqual(forecast([kit], [mooks("Toughs", 8)], assumptions));
});

test("runs again only for a change that a fight depends on", () => {
  forecaster.follow(against(4));
  vi.runAllTimers();
  forecaster.follow(against(4, { name: "Katherine", img: "kit.svg", chips: 1, wounds: [{ id: "a", name: "Limp" }] }));
  expect(forecaster.busy).toBe(false);
  forecaster.follow(against(4, { grit: { value: 1, max: 3 } }));
  expect(forecaster.busy).toBe(true);
});

test("stops when there is nothing to follow", () => {
  forecaster.follow(against(4));
  forecaster.follow(null);
  vi.runAllTimers();
  expect(finished).not.toHaveBeenCalled();
});
