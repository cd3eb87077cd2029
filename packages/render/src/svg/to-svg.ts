import type { Mark, Pane, Scene } from "../scene/scene.ts";
import type { Rectangle } from "../support/rectangle.ts";
import { MONOSPACE } from "../text/font.ts";
import { Definitions } from "./definitions.ts";
import { marksMarkup } from "./mark-markup.ts";
import { element, viewBoxOf } from "./xml.ts";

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
  const definitions = new Definitions(options.embed ?? String);
  const background = element("rect", { width, height, fill: scene.background });
  const picture = sceneMarkup(scene, definitions);
  return `${element("svg", root, `\n${definitions.markup}${background}\n${picture}\n`)}\n`;
}

function sceneMarkup(scene: Scene, definitions: Definitions): string {
  const { width, height, panes = [] } = scene;
  return [
    clipped(scene.marks, scene.field, definitions),
    clipped(scene.hud, { x: 0, y: 0, width, height }, definitions),
    ...panes.map((pane) => paneMarkup(pane, definitions)),
  ].join("\n");
}

function paneMarkup({ area, scene }: Pane, definitions: Definitions): string {
  const { x, y, width, height } = area;
  const viewBox = viewBoxOf({ x: 0, y: 0, width: scene.width, height: scene.height });
  return (
    element("rect", { x, y, width, height, fill: scene.background }) +
    element("svg", { x, y, width, height, viewBox }, sceneMarkup(scene, definitions))
  );
}

/** A nested viewport clips without an id, which would clash when two pictures share a page. */
function clipped(marks: readonly Mark[], area: Rectangle, definitions: Definitions): string {
  const { x, y, width, height } = area;
  const content = marksMarkup(marks, area, definitions);
  return element("svg", { x, y, width, height, viewBox: viewBoxOf(area) }, `\n${content}\n`);
}
