import type { Mark } from "../scene/scene.ts";
import { visualOrder } from "../text/bidi.ts";
import { linesOf } from "../text/layout.ts";
import { leftOf, type TextLine } from "../text/lines.ts";
import { linePitchOf } from "../text/metrics.ts";
import { ICON } from "../text/rich-text.ts";
import { fontSizeOf, type Text } from "../text/text.ts";
import { paintOf } from "./colors.ts";
import { DOTS_ACROSS, DOTS_DOWN, type DotBuffer } from "./dot-buffer.ts";
import type { Label } from "./labels.ts";
import { lettersOf, widthOf } from "./letters.ts";
import { type Bounds, holds } from "./scan-conversion.ts";
import type { Viewport } from "./viewport.ts";

/** Text is not wrapped to fewer columns than this, where most words would be broken. */
const NARROWEST_TEXT = 10;

/** A label for each line of a text. Wrapping goes by cells, whatever the font and its size. */
export function labelsOf(
  { text, style }: Text,
  mark: Mark,
  { viewport, dots }: { readonly viewport: Viewport; readonly dots: DotBuffer },
  clip: Bounds,
): Label[] {
  const { fill = "#fff", align = "center", bold = false, width = Infinity } = style;
  const scale = Math.abs(mark.scale);
  const { x, y } = viewport.toDots(mark.x, mark.y);
  const [dotsAcross, dotsDown] = [scale * viewport.across, scale * viewport.scale];
  const height = fontSizeOf(style) * dotsDown;
  const rowsApart = Math.max(Math.floor((linePitchOf(style) * dotsDown) / DOTS_DOWN), 1);
  const inCells = {
    ...style,
    size: height,
    lineHeight: (rowsApart * DOTS_DOWN) / height,
    width: Math.max((width * dotsAcross) / DOTS_ACROSS, NARROWEST_TEXT),
  };
  const paint = paintOf(fill, Math.min(mark.alpha, 1));
  const plain: Text = { type: "text", text: text.replaceAll(ICON, "◆"), style: inCells };
  // Lines are further apart here, which must not push one of a text that is in sight off it.
  const isPinned = !mark.effect && holds(clip, x, y);
  return linesOf(plain, columnsOf).flatMap((line): Label[] => {
    const shift = leftOf(line, 0, style) * dotsAcross;
    const at = { x: x + shift, y: y + line.y };
    if (!(isPinned || holds(clip, x, at.y)) || line.shown.trim() === "") return [];
    const side = shift ? "right" : align === "start" ? "left" : align;
    const look = { height, align: side, bold, paint, paper: dots.paperUnder(at) } as const;
    return [{ text: asShown(line), x: at.x, y: Math.max(at.y, 0), ...look }];
  });
}

/** A line from left to right, with blanks to hold the place of what is not yet revealed. */
function asShown(line: TextLine): string {
  return visualOrder(line)
    .map(({ index, character }) =>
      index < line.shown.length ? character : " ".repeat(columnsOf(character)),
    )
    .join("");
}

function columnsOf(words: string): number {
  return widthOf(lettersOf(words));
}
