import { fileName } from "../support/file-name.ts";
import type { FrameAnimation } from "./animation.ts";
import type { ImageFile } from "./image.ts";

const MOST_LISTED = 12;

/**
 * One of an image's named animations.
 * @throws RangeError that lists the image's clips, if it has none of this name.
 * @example sprite(torch, { frame: frameAt(clipOf(torch, "burn"), view.time) })
 */
export function clipOf(image: ImageFile, name: string): FrameAnimation {
  return lookUp(image, "clip", image.clips, name);
}

/** The number of a frame that may be given by name. */
export function frameNumber(image: ImageFile, frame: number | string = 0): number {
  return typeof frame === "number" ? frame : lookUp(image, "frame", image.names, frame);
}

/** An entry of one of an image's tables, or an error that says what the table does hold. */
export function lookUp<Value>(
  image: ImageFile,
  kind: string,
  table: Readonly<Record<string, Value>> | undefined,
  name: string,
): Value {
  if (table && Object.hasOwn(table, name)) return table[name] as Value;
  const names = Object.keys(table ?? {});
  const listed = names.slice(0, MOST_LISTED).join(", ") + (names.length > MOST_LISTED ? ", …" : "");
  throw new RangeError(
    `${fileName(image.url)} has no ${kind} "${name}"; it has ${listed || "none"}`,
  );
}
