import type { Mark, Scene } from "../scene/scene.ts";
import { snap } from "../sprites/snapping.ts";
import type { Rectangle } from "../support/rectangle.ts";
import { MONOSPACE } from "../text/font.ts";
import { Definitions } from "./definitions.ts";
import { shapeMarkup } from "./shape-markup.ts";
import { isTiling, tilingMarkup } from "./sprite-markup.ts";
import { element, exact, short, viewBoxOf } from "./xml.ts";

/** See {@link toSvg}. */
export interface SvgOptions {
  /**
   * Gives what to write in place of an image's or a font's URL, such as a `data:` URL of the file.
   * It is called once for each file. Without it, the picture refers to the files.
   */
  readonly embed?: (url: string) => string;
}

/**
 * A scene as the text of an SVG file. It needs no browser.
 * @example await writeFile("screenshot.svg", toSvg(scene))
 */
export function toSvg(scene: Scene, options: SvgOptions = {}): string {
  const { width, height } = scene;
  const screen = { x: 0, y: 0, width, height };
  const root = {
    xmlns: "http://www.w3.org/2000/svg",
    width,
    height,
    viewBox: viewBoxOf(screen),
    "font-family": MONOSPACE,
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  };
  const background = element("rect", { width, height, fill: scene.background });
  const definitions = new Definitions(options.embed ?? String);
  const layers = [
    clipped(scene.marks, scene.field, definitions),
    clipped(scene.hud, screen, definitions),
  ];
  const content = [definitions.markup + background, ...layers].join("\n");
  return `${element("svg", root, `\n${content}\n`)}\n`;
}

/** A nested viewport clips without an id, which would clash when two pictures share a page. */
function clipped(marks: readonly Mark[], area: Rectangle, definitions: Definitions): string {
  const { x, y, width, height } = area;
  const content = marks.map((mark) => markMarkup(mark, definitions)).join("\n");
  return element("svg", { x, y, width, height, viewBox: viewBoxOf(area) }, `\n${content}\n`);
}

function markMarkup(mark: Mark, definitions: Definitions): string {
  const { shape, x, y, angle, scale } = mark;
  if (!Number.isFinite(x + y + angle + scale)) return "";
  const tiling = shape.type === "sprite" && isTiling(mark) && shape;
  const length = tiling ? snap : shape.type === "sprite" ? exact : short;
  let transform = `translate(${length(x)} ${length(y)})`;
  if (angle !== 0) transform += ` rotate(${short(angle)})`;
  if (scale !== 1) transform += ` scale(${exact(scale)})`;
  const style = shape.style.additive ? "mix-blend-mode:plus-lighter" : undefined;
  const opacity = Math.min(mark.alpha, 1);
  const content = tiling
    ? tilingMarkup(tiling, opacity, definitions)
    : shapeMarkup(shape, Math.abs(scale), opacity, definitions);
  return element("g", { transform, style }, content);
}
