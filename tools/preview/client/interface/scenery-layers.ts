import { element } from "../core/dom";
import { users } from "../documents/collections";
import { type DrawingDocument, SHAPE_TYPES } from "../documents/drawing";
import { isRegionVisible, type RegionDocument } from "../documents/region";
import { svgPath } from "../documents/region-shapes";
import { backgroundOf, type Scene } from "../documents/scene";
import type { BoardLayer } from "./board";

function regionView(region: RegionDocument, { dimensions: { width, height } }: Scene): HTMLElement {
  const paths = region.shapes.map((shape) => `<path d='${svgPath(shape)}' fill='${shape.hole ? "black" : "white"}'/>`);
  const mask = `<svg xmlns='http://www.w3.org/2000/svg' width='${width}' height='${height}'>${paths.join("")}</svg>`;
  const view = element("div", { class: "region", "data-uuid": region.uuid });
  Object.assign(view.style, {
    width: `${width}px`,
    height: `${height}px`,
    color: region.color.css,
    maskImage: `url("data:image/svg+xml,${encodeURIComponent(mask)}")`,
  });
  return view;
}

function drawingView(drawing: DrawingDocument): HTMLElement {
  const { x, y, shape, rotation, fontSize, fontFamily, fillType, strokeWidth, _source: source } = drawing;
  const paint = (part: string): string => `rgb(from ${source[`${part}Color`]} r g b / ${source[`${part}Alpha`]})`;
  const view = element("div", { class: "drawing", "data-uuid": drawing.uuid }, drawing.text);
  Object.assign(view.style, {
    left: `${x}px`,
    top: `${y}px`,
    width: `${shape.width ?? 0}px`,
    height: `${shape.height ?? 0}px`,
    rotate: `${rotation}deg`,
    border: `${strokeWidth}px solid ${paint("stroke")}`,
    borderRadius: shape.type === SHAPE_TYPES.ELLIPSE ? "50%" : "0",
    background: fillType ? paint("fill") : "none",
    color: paint("text"),
    fontSize: `${fontSize}px`,
    fontFamily: `${JSON.stringify(fontFamily)}, sans-serif`,
  });
  if (shape.type !== SHAPE_TYPES.POLYGON) return view;
  const polygon = `<polygon points="${shape.points.join(" ")}" stroke-linejoin="round" stroke-width="${strokeWidth}"/>`;
  view.insertAdjacentHTML("afterbegin", `<svg aria-hidden="true">${polygon}</svg>`);
  Object.assign(view.style, {
    border: "0",
    background: "none",
    fill: fillType ? paint("fill") : "none",
    stroke: paint("stroke"),
  });
  return view;
}

export const mapLayer: BoardLayer = {
  id: "map",
  draw(layer, scene) {
    const src = backgroundOf(scene);
    if (typeof src !== "string") return layer.replaceChildren();
    // The image element is reused, because replacing it would flicker after every write.
    const picture =
      layer.querySelector("img") ?? layer.appendChild(element("img", { class: "map", alt: "", draggable: "false" }));
    const { sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
    picture.style.cssText = `left: ${sceneX}px; top: ${sceneY}px; width: ${sceneWidth}px; height: ${sceneHeight}px`;
    if (picture.getAttribute("src") !== src) picture.src = src;
  },
};

export const regionsLayer: BoardLayer = {
  id: "regions",
  draw: (layer, scene) =>
    layer.replaceChildren(...scene.regions.filter(isRegionVisible).map((region) => regionView(region, scene))),
};

export const drawingsLayer: BoardLayer = {
  id: "drawings",
  draw: (layer, { drawings }) =>
    layer.replaceChildren(...drawings.filter(({ hidden }) => !hidden || users.current.isGM).map(drawingView)),
};
