import { fileName } from "../support/file-name.ts";
import { batchOf } from "./batch.ts";
import { areaOf, cropFrame, pickFrame } from "./frames.ts";
import type { Borders, ImageFile } from "./image.ts";
import { quadOf } from "./quads.ts";
import { type Sprite, type SpriteOptions, sprite } from "./sprite.ts";

/** See {@link nineSlice}. */
export interface NineSliceOptions extends SpriteOptions {
  /** The width to stretch to. */
  readonly width: number;
  /** The height to stretch to. */
  readonly height: number;
  /** Where to cut: one number for all four sides, or each. Defaults to what the atlas says. */
  readonly borders?: number | Borders;
}

/** One column or row: where it lies in the frame, and where in the stretched picture. */
interface Band {
  readonly from: number;
  readonly length: number;
  readonly to: number;
  readonly stretched: number;
}

/**
 * A panel of any size: the frame's corners stay as they are, and its edges and middle stretch.
 * @throws RangeError if there are no borders, or they do not fit in the frame.
 * @example nineSlice(panel, { width: 200, height: 80, borders: 4 })
 */
export function nineSlice(file: ImageFile, options: NineSliceOptions): Sprite {
  const { style } = sprite(file, options);
  const frame = pickFrame(file, style);
  const { borders: given = frame.borders } = options;
  if (given === undefined) {
    throw new RangeError(
      `${fileName(file.url)}: this frame has no borders, so give nineSlice some`,
    );
  }
  const { left, top, right, bottom } =
    typeof given === "number" ? { left: given, top: given, right: given, bottom: given } : given;
  const spare = Math.min(frame.width - left - right, frame.height - top - bottom);
  if (!(spare > 0 && Math.min(left, top, right, bottom) >= 0)) {
    throw new RangeError(
      `${fileName(file.url)}: expected borders that leave a middle in ${frame.width} by ` +
        `${frame.height}, found ${left}, ${top}, ${right}, ${bottom}`,
    );
  }
  const area = areaOf(frame, style);
  const columns = bandsOf(left, right, frame.width, area.width, style.flipX);
  const rows = bandsOf(top, bottom, frame.height, area.height, style.flipY);
  const quads = rows.flatMap((row) =>
    columns.map((column) => {
      const part = { x: column.from, y: row.from, width: column.length, height: row.length };
      const [x, y] = [area.x + column.to, area.y + row.to];
      const target = { x, y, width: column.stretched, height: row.stretched };
      return quadOf(file, cropFrame(frame, part), target, style);
    }),
  );
  return batchOf(quads, style);
}

function bandsOf(first: number, last: number, whole: number, wanted: number, flip = false): Band[] {
  // In a panel too small for its corners, they shrink.
  const shrink = wanted < first + last ? Math.max(wanted, 0) / (first + last) : 1;
  const [start, end] = [first * shrink, last * shrink];
  const middle = Math.max(wanted - start - end, 0);
  const bands = [
    { from: 0, length: first, to: 0, stretched: start },
    { from: first, length: whole - first - last, to: start, stretched: middle },
    { from: whole - last, length: last, to: start + middle, stretched: end },
  ];
  return flip ? bands.map((band) => ({ ...band, to: wanted - band.to - band.stretched })) : bands;
}
