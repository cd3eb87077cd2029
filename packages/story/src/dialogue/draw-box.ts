import {
  box,
  type Choice,
  column,
  type Drawing,
  hotspot,
  hud,
  markup,
  place,
  polygon,
  richText,
  row,
  type Size,
  scrollList,
  text,
  type View,
} from "@cosmic/core";
import type { DialogueStyle, Line } from "./line.ts";

/** Above a game's own HUD, and above a fade. */
export const BOX_LAYER = 1001;
/** A longer list of answers scrolls. */
const MOST_ANSWERS = 5;

const POINTER = [
  { x: -0.2, y: -0.3 },
  { x: 0.2, y: 0 },
  { x: -0.2, y: 0.3 },
];

/** What is in a box now. */
export interface BoxContents {
  readonly line: Line;
  /** How many letters show. */
  readonly typed: number;
  readonly isTyping: boolean;
  /** The line's answers, which keep their room while they are not yet on offer. */
  readonly answers: readonly Choice[];
}

/** The box is as tall as its words and answers need, so no line is ever cut off. */
export function drawBox(contents: BoxContents, style: DialogueStyle, view: View): Drawing {
  const { line, typed, isTyping, answers } = contents;
  const { screen } = view;
  const { width = Math.round((screen.width * 2) / 3), accent = "gold", edge = "bottom" } = style;
  const size = sizeOf(style);
  const gap = Math.round(size / 4);
  const setting = { ...style.text, align: "start", verticalAlign: "top", width } as const;
  const words = richText(markup(line.text, style.tags), { ...setting, reveal: typed });
  const isWaiting = !isTyping && answers.length === 0;
  const body = column(
    [
      !!line.speaker && text(line.speaker, { ...setting, fill: accent, bold: true }),
      // The strut keeps the box from changing its size between short lines.
      [words, strut(width, answers.length > 0 ? size : 2.5 * size)],
      answers.length > 0 && answerList(contents, style, width, view),
    ],
    { align: "start", gap },
  );
  const background = (area: Size): Drawing => [
    panelOf(style, area),
    isWaiting &&
      place(pointer(style), {
        x: area.width / 2 - 0.75 * size,
        y: area.height / 2 - 0.75 * size - (view.time % 1 < 0.5 ? size / 8 : 0),
        angle: 90,
      }),
  ];
  const isTop = edge === "top";
  const whole = row([style.portrait?.(line, view, isTyping), body], {
    align: "start",
    gap: 2 * gap,
    padding: 2 * gap,
    anchor: { x: 0.5, y: isTop ? 0 : 1 },
    background,
  });
  const y = isTop ? 2 * gap : screen.height - 2 * gap;
  return hud(whole, { x: screen.width / 2, y, layer: BOX_LAYER });
}

/** A small button in the corner of the screen that the box leaves free. */
export function drawCornerButton(choice: Choice, style: DialogueStyle, view: View): Drawing {
  const size = sizeOf(style);
  const fill = view.focus === choice.id ? (style.accent ?? "gold") : "#ccc";
  const isLow = style.edge === "top";
  const button = row([text(choice.label, { ...style.text, fill })], {
    padding: Math.round(size / 4),
    background: (area) => panelOf(style, area),
    anchor: { x: 1, y: isLow ? 1 : 0 },
  });
  const margin = Math.round(size / 2);
  const corner = { x: view.screen.width - margin, y: isLow ? view.screen.height - margin : margin };
  return hud(hotspot(choice.id, button), { ...corner, layer: BOX_LAYER });
}

function answerList(
  { answers, isTyping }: BoxContents,
  style: DialogueStyle,
  width: number,
  view: View,
): Drawing {
  const size = sizeOf(style);
  const height = Math.round(1.5 * size);
  const rows = answers.map(({ id, label }) => {
    const hasFocus = id === view.focus;
    const look = hasFocus && { fill: style.accent ?? "gold", bold: true };
    const setting = { ...style.text, ...look, align: "start", width: width - size } as const;
    const answer = [
      place(strut(width, height), { y: -height / 2 }),
      hasFocus && place(pointer(style), { x: size / 3 }),
      place(richText(markup(label, style.tags), setting), { x: size }),
    ];
    return isTyping ? place(answer, { alpha: 0 }) : hotspot(id, answer);
  });
  const list = column(rows, { align: "start" });
  if (rows.length <= MOST_ANSWERS) return list;
  return scrollList("answers", list, { height: (MOST_ANSWERS - 0.5) * height });
}

function panelOf(style: DialogueStyle, size: Size): Drawing {
  return style.panel?.(size) ?? box(size.width, size.height, { fill: "#000d", stroke: "#888" });
}

function pointer(style: DialogueStyle): Drawing {
  return place(polygon(POINTER, { fill: style.accent ?? "gold" }), { scale: sizeOf(style) });
}

/** Takes up room below and to the right of the origin, and shows nothing. */
function strut(width: number, height: number): Drawing {
  return place(box(width, height, { fill: "#000", alpha: 0 }), { x: width / 2, y: height / 2 });
}

function sizeOf({ text: { size, font } = {} }: DialogueStyle): number {
  return size ?? (font?.type === "bitmapFont" ? font.size : 16);
}
