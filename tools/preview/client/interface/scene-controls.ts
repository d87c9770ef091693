// The buttons and keys for the board. With no keyboard, the Target tool is the way to target a token.
import { button, element } from "../core/dom";
import { addCoreBinding } from "../core/keybindings";
import { fitMap, panMap, zoomMap } from "../map/view";

const ZOOM_STEP = 1.25;
const PAN_STEP = 100;
const PAN_KEYS = { Left: [1, 0], Right: [-1, 0], Up: [0, 1], Down: [0, -1] } as const;

const zoomIn = (): void => zoomMap(ZOOM_STEP);
const zoomOut = (): void => zoomMap(1 / ZOOM_STEP);

const targetTool: HTMLElement = button(
  { "aria-pressed": "false", "data-tooltip-text": "While this is on, a click on a token targets it" },
  () => (targetTool.ariaPressed = String(!isTargetToolOn())),
  "Target",
);

export function isTargetToolOn(): boolean {
  return targetTool.ariaPressed === "true";
}

export const sceneControls = element(
  "aside",
  { id: "scene-controls", "aria-label": "Map controls" },
  targetTool,
  button({ "aria-label": "Zoom out", "data-tooltip-text": "Zoom out (−)" }, zoomOut, "−"),
  button({ "aria-label": "Zoom in", "data-tooltip-text": "Zoom in (+)" }, zoomIn, "+"),
  button({ "data-tooltip-text": "Show the whole map (Home)" }, fitMap, "Fit"),
);

function bind(action: string, keys: string[], run: () => void, modifiers: string[] = []): void {
  const onDown = (): boolean => {
    run();
    return true;
  };
  const bindings = keys.map((key) => ({ key, modifiers }));
  addCoreBinding(action, bindings, onDown, { repeat: true });
}

export function bindMapKeys(): void {
  bind("zoomIn", ["Equal", "NumpadAdd"], zoomIn);
  bind("zoomInShifted", ["Equal"], zoomIn, ["Shift"]);
  bind("zoomOut", ["Minus", "NumpadSubtract"], zoomOut);
  bind("fit", ["Home"], fitMap);
  for (const [side, [x, y]] of Object.entries(PAN_KEYS)) {
    bind(`pan${side}`, [`Arrow${side}`], () => panMap(x * PAN_STEP, y * PAN_STEP), ["Control"]);
  }
}
