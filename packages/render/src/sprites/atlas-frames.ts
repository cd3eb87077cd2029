import type { Point } from "@cosmic/math";
import { DataFault } from "../support/read-data.ts";
import type { Rectangle } from "../support/rectangle.ts";
import type { SliceKey } from "./atlas.ts";
import type { AtlasData, FrameData, RectangleData, SliceData } from "./atlas-data.ts";
import { cropFrame } from "./frames.ts";
import type { Borders, Frame } from "./image.ts";

export function readFrame(entry: FrameData, sheet: AtlasData["size"]): Frame {
  const upright = rectangleOf(entry.frame);
  const rotated = Boolean(entry.rotated);
  // The data gives a rotated frame's size as it is shown, not as it lies in the file.
  const source = rotated ? { ...upright, width: upright.height, height: upright.width } : upright;
  const [right, bottom] = [source.x + source.width, source.y + source.height];
  if (sheet && (right > sheet.w || bottom > sheet.h)) {
    const expected = `expected a frame within ${sheet.w} by ${sheet.h}`;
    throw new DataFault(entry.path, `${expected}, found one up to ${right}, ${bottom}`);
  }
  const { w: width, h: height } = entry.sourceSize ?? entry.frame;
  const offset = offsetOf(entry);
  const anchor = entry.pivot ?? entry.anchor;
  // TexturePacker writes either the middle of a nine-slice or its borders, by the format chosen.
  const middle = entry.scale9Borders;
  const borders = middle ? bordersRound(middle, width, height) : entry.borders;
  return {
    source,
    rotated,
    width,
    height,
    ...(offset && { offset }),
    ...(anchor && { anchor }),
    ...(borders && { borders }),
  };
}

/** Aseprite counts its inner padding in a frame's rectangle, but not in the trimmed one. */
function offsetOf({ spriteSourceSize: trim, frame }: FrameData): Point | undefined {
  if (!trim) return undefined;
  const padding = (side: "w" | "h"): number =>
    Math.max(frame[side] - (trim[side] ?? frame[side]), 0) / 2;
  return { x: trim.x - padding("w"), y: trim.y - padding("h") };
}

/**
 * A slice's keys, and the part of a frame that the first of them marks. `numbers` has each
 * frame's number in the source file, unless the sheet holds several files.
 */
export function readSlice(
  { name, keys, path }: SliceData,
  frames: readonly Frame[],
  numbers: readonly number[] | undefined,
): { name: string; keys: SliceKey[]; frame: Frame } {
  const [first] = keys;
  if (!first) throw new DataFault(`${path}.keys`, "expected at least one key, found none");
  if (!numbers) {
    const remedy = 'In Aseprite, give each file its own sheet, or turn "Slices" off';
    throw new DataFault(path, `cannot tell which file it is from. ${remedy}`);
  }
  const { bounds, center, pivot } = first;
  // Aseprite keeps the keys of frames that were left out of an export.
  const whole = frames.at(numbers.findIndex((number) => number >= first.frame)) as Frame;
  const frame = {
    ...cropFrame(whole, rectangleOf(bounds)),
    ...(center && { borders: bordersRound(center, bounds.w, bounds.h) }),
    ...(pivot && { anchor: { x: pivot.x / (bounds.w || 1), y: pivot.y / (bounds.h || 1) } }),
  };
  return { name, keys: keysOnSheet(keys, numbers), frame };
}

/** A slice's own keys count the source file's frames. These count the sheet's. */
function keysOnSheet(keys: SliceData["keys"], numbers: readonly number[]): SliceKey[] {
  const inForce = numbers.map((number) => keys.findLast(({ frame }) => frame <= number));
  const absent = { x: 0, y: 0, w: 0, h: 0 };
  return inForce.flatMap((key, frame) =>
    key === inForce[frame - 1] ? [] : { ...rectangleOf(key?.bounds ?? absent), frame },
  );
}

function rectangleOf({ x, y, w, h }: RectangleData): Rectangle {
  return { x, y, width: w, height: h };
}

function bordersRound({ x, y, w, h }: RectangleData, width: number, height: number): Borders {
  return { left: x, top: y, right: width - x - w, bottom: height - y - h };
}
