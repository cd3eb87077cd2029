import { type AppliedEffect, paintRuns } from "../scene/effect.ts";
import type { Mark } from "../scene/scene.ts";
import { snap } from "../sprites/snapping.ts";
import type { Rectangle } from "../support/rectangle.ts";
import { hasPieces } from "../text/fallback.ts";
import { marksOfPieces } from "../text/pieces.ts";
import type { Definitions } from "./definitions.ts";
import { effectMarkup } from "./effect-markup.ts";
import { shapeMarkup } from "./shape-markup.ts";
import { isTiling, tilingMarkup } from "./sprite-markup.ts";
import { element, exact, short } from "./xml.ts";

/** The elements that paint marks in an area of the screen, with their effects inside the given one. */
export function marksMarkup(
  marks: readonly Mark[],
  area: Rectangle,
  definitions: Definitions,
  within?: AppliedEffect,
): string {
  const lines: string[] = [];
  const markupOf = (some: readonly Mark[], inside?: AppliedEffect): string =>
    marksMarkup(some, area, definitions, inside);
  const painter = {
    paintMark: (mark: Mark) => lines.push(markMarkup(mark, definitions)),
    paintEffect: (run: readonly Mark[], applied: AppliedEffect) =>
      lines.push(effectMarkup(run, applied, { area, definitions, markupOf })),
  };
  paintRuns(painter, marks, within);
  return lines.join("\n");
}

function markMarkup(mark: Mark, definitions: Definitions): string {
  const { shape, x, y, angle, scale } = mark;
  if (!Number.isFinite(x + y + angle + scale)) return "";
  if (shape.type === "text" && hasPieces(shape)) {
    return marksOfPieces(mark, shape)
      .map((piece) => markMarkup(piece, definitions))
      .join("");
  }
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
