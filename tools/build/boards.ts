// The boards for an outline's zones, one for each number of them. Names and arrows are drawn over them in Foundry.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Box } from "../../src/analysis/geometry";
import { BOARD, panelsFor } from "../../src/analysis/outline/board";
import { OUTLINE_LIMITS } from "../../src/analysis/outline/model";
import { labelSize } from "../../src/data/scene-layout";

const INK = "#211a14";
const BRASS = "#b08a3e";

/** A tile of each floor: its size, its color, and the lines on it. */
const FLOORS = [
  { width: 240, height: 72, fill: "#dcc393", line: "#b89a66", path: "M0 1h240M0 37h240M60 1v36M180 37v36" },
  { width: 120, height: 100, fill: "#d3cbb4", line: "#aea58c", path: "M0 1h120M0 51h120M30 1v50M90 51v50" },
  {
    width: 90,
    height: 90,
    fill: "#bccbbd",
    line: "#93aa9b",
    path: "M45 0L90 45L45 90L0 45zM45 30l15 15l-15 15l-15-15z",
  },
  {
    width: 80,
    height: 40,
    fill: "#dfbfa6",
    line: "#c09a7e",
    path: "M0 40L40 0L80 40M0 20L20 0M60 0l20 20M20 40l20-20l20 20",
  },
];

function rectangle({ x, y, width, height }: Box, inset: number, look: string): string {
  return `<rect x="${x + inset}" y="${y + inset}" width="${width - 2 * inset}" height="${height - 2 * inset}" ${look}/>`;
}

function outlined(color: string, width: number): string {
  return `fill="none" stroke="${color}" stroke-width="${width}"`;
}

/** A quarter of a sunburst in each lower corner. */
function corners({ x, y, width, height }: Box): string {
  const fan = "M0-84A84 84 0 0 1 84 0M0-60A60 60 0 0 1 60 0M0 0L32-78M0 0L59-59M0 0L78-32";
  const bottom = y + height - 16;
  return [`${x + 16} ${bottom})`, `${x + width - 16} ${bottom}) scale(-1 1)`]
    .map((place) => `<path d="${fan}" transform="translate(${place}" ${outlined(BRASS, 3)}/>`)
    .join("");
}

function panel(box: Box, index: number): string {
  const strip = { ...box, height: labelSize(BOARD.width).height };
  const floor = { ...box, y: box.y + strip.height, height: box.height - strip.height };
  return [
    rectangle({ ...box, x: box.x + 8, y: box.y + 8 }, 0, `fill="${INK}" opacity="0.45"`),
    rectangle(box, 0, `fill="url(#floor${index % FLOORS.length})"`),
    rectangle(floor, 16, outlined(BRASS, 3)),
    corners(box),
    rectangle(strip, 0, `fill="${INK}"`),
    rectangle(strip, 12, outlined(BRASS, 2)),
    rectangle(box, 0, outlined(INK, 6)),
  ].join("\n");
}

function board(zones: number): string {
  const { width, height } = BOARD;
  const whole = { x: 0, y: 0, width, height };
  const patterns = FLOORS.map(
    (floor, index) =>
      `<pattern id="floor${index}" width="${floor.width}" height="${floor.height}" patternUnits="userSpaceOnUse">` +
      `${rectangle({ x: 0, y: 0, ...floor }, 0, `fill="${floor.fill}"`)}<path d="${floor.path}" ${outlined(floor.line, 2)}/></pattern>`,
  );
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">`,
    `<defs>${patterns.join("")}</defs>`,
    rectangle(whole, 0, 'fill="#3d5a5c"'),
    rectangle(whole, 16, outlined(BRASS, 5)),
    rectangle(whole, 28, outlined(BRASS, 2)),
    ...panelsFor(zones).map(panel),
    "</svg>",
  ].join("\n");
}

export function writeBoards(assets: string): void {
  mkdirSync(join(assets, "boards"), { recursive: true });
  for (let zones = 1; zones <= OUTLINE_LIMITS.zones; zones++)
    writeFileSync(join(assets, "boards", `${zones}.svg`), board(zones));
}
