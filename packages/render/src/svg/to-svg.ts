import { FONT_FAMILY } from "../lettering.ts";
import type { Mark, Rectangle, Scene } from "../scene.ts";
import { shapeMarkup } from "./shape-markup.ts";
import { Sheets } from "./sheets.ts";
import { element, short } from "./xml.ts";

/**
 * A scene as the text of an SVG file. It needs no browser. Sprites refer to their files by URL.
 * @example await writeFile("screenshot.svg", toSvg(scene))
 */
export function toSvg(scene: Scene): string {
  const { width, height } = scene;
  const screen = { x: 0, y: 0, width, height };
  const root = {
    xmlns: "http://www.w3.org/2000/svg",
    width,
    height,
    viewBox: viewBoxOf(screen),
    "font-family": FONT_FAMILY,
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  };
  const background = element("rect", { width, height, fill: scene.background });
  const sheets = new Sheets();
  const layers = [clipped(scene.marks, scene.field, sheets), clipped(scene.hud, screen, sheets)];
  const content = [sheets.markup + background, ...layers].join("\n");
  return `${element("svg", root, `\n${content}\n`)}\n`;
}

/** A nested viewport clips without an id, which would clash when two pictures share a page. */
function clipped(marks: readonly Mark[], area: Rectangle, sheets: Sheets): string {
  const { x, y, width, height } = area;
  const content = marks.map((mark) => markMarkup(mark, sheets)).join("\n");
  return element("svg", { x, y, width, height, viewBox: viewBoxOf(area) }, `\n${content}\n`);
}

function markMarkup({ shape, x, y, angle, scale, alpha }: Mark, sheets: Sheets): string {
  if (!Number.isFinite(x + y + angle + scale)) return "";
  let transform = `translate(${short(x)} ${short(y)})`;
  if (angle !== 0) transform += ` rotate(${short(angle)})`;
  if (scale !== 1) transform += ` scale(${Number(scale.toPrecision(5))})`;
  const content = shapeMarkup(shape, Math.abs(scale), Math.min(alpha, 1), sheets);
  return element("g", { transform }, content);
}

function viewBoxOf({ x, y, width, height }: Rectangle): string {
  return [x, y, width, height].map(short).join(" ");
}
