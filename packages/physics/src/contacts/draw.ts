import { atan2Deg, circle, type Drawing, line, place, type Style, type View } from "@cosmic/core";
import { Row } from "./rows.ts";
import { isTouching } from "./saved.ts";

const LAYER = 1001;
/** A contact's normal is drawn this long on the screen. */
const NORMAL = 8;

/** Each contact as a dot with its normal, for the inspector. */
export function drawContacts(
  saved: Float64Array,
  slop: number,
  color: string,
  { zoom }: View,
): Drawing {
  const style: Style = { stroke: color, lineWidth: 1 / zoom, layer: LAYER };
  const mark = [
    circle(2 / zoom, style),
    line(
      [
        { x: 0, y: 0 },
        { x: NORMAL / zoom, y: 0 },
      ],
      style,
    ),
  ];
  const marks: Drawing[] = [];
  for (let at = 0; at < saved.length; at += Row.Saved) {
    if (!isTouching(saved, at, slop)) continue;
    const angle = atan2Deg(saved[at + Row.NormalY]!, saved[at + Row.NormalX]!);
    marks.push(place(mark, { x: saved[at + Row.X]!, y: saved[at + Row.Y]!, angle }));
  }
  return marks;
}
