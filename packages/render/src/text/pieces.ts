import { RADIANS } from "../figures/outline.ts";
import type { Shape } from "../scene/drawing.ts";
import type { TextMeasure } from "../scene/layout.ts";
import type { Mark } from "../scene/scene.ts";
import { pointsRound } from "../sprites/outline-points.ts";
import { type Rectangle, rectangleAround } from "../support/rectangle.ts";
import { runsOf } from "./bidi.ts";
import { BitmapPen } from "./bitmap-pen.ts";
import { type FontSpan, fontSpansOf } from "./fallback.ts";
import { monospaced } from "./layout.ts";
import { leftOf, stackLines, type TextLine } from "./lines.ts";
import { type Direction, fontSizeOf, type Text, type TextStyle } from "./text.ts";
import { wrapper } from "./wrap.ts";

/** Some words in one look and one direction, or an icon, at their place in a text. */
interface Piece {
  readonly shape: Shape;
  /** Where the shape's origin is. */
  readonly x: number;
  readonly y: number;
  /** The room that it takes. */
  readonly area: Rectangle;
  readonly isShown: boolean;
}

/** The part of a span that is within a stretch of the text. */
interface Cut {
  readonly span: FontSpan;
  readonly start: number;
  readonly end: number;
}

/** The rectangle that a text's lines and icons fill. */
export function textBounds(shape: Text, measure?: TextMeasure): Rectangle {
  const areas = new Typesetter(shape, measure).pieces().map(({ area }) => area);
  return rectangleAround(
    areas.flatMap(({ x, y, width, height }) => [
      { x, y },
      { x: x + width, y: y + height },
    ]),
  );
}

/** A mark of rich text, as marks of plain text and icons, which every renderer can paint. */
export function marksOfPieces(mark: Mark, shape: Text, measure?: TextMeasure): Mark[] {
  const cos = Math.cos(mark.angle * RADIANS) * mark.scale;
  const sin = Math.sin(mark.angle * RADIANS) * mark.scale;
  return new Typesetter(shape, measure)
    .pieces()
    .filter(({ isShown }) => isShown)
    .map(({ shape, x, y }) => ({
      ...mark,
      shape,
      x: mark.x + x * cos - y * sin,
      y: mark.y + x * sin + y * cos,
      alpha: mark.alpha * (shape.style.alpha ?? 1),
    }));
}

/** Wraps a text, and finds the place of each piece of each line. */
class Typesetter {
  readonly #shape: Text;
  readonly #spans: readonly FontSpan[];
  readonly #measure: TextMeasure | undefined;

  constructor(shape: Text, measure: TextMeasure | undefined) {
    this.#shape = shape;
    this.#spans = fontSpansOf(shape);
    this.#measure = measure;
  }

  pieces(): Piece[] {
    const { text, style } = this.#shape;
    const { width = Infinity } = style;
    // The built-in face wraps by cells, so that its lines end alike in every renderer.
    const measure = style.font && this.#measure;
    const widthOf = (start: number, end: number): number =>
      this.#cuts(start, end).reduce((sum, { span, start, end }) => {
        if (span.icon) return sum + this.#iconArea(span.icon).width;
        return sum + widthIn(this.#styleOf(span), text.slice(start, end), measure);
      }, 0);
    const hyphen = width < Infinity ? widthIn(style, "-", measure) : 0;
    const wrap = width < Infinity ? wrapper(width, widthOf, hyphen) : undefined;
    return stackLines(this.#shape, wrap).flatMap((line) => this.#set(line));
  }

  #set(line: TextLine): Piece[] {
    const { style } = this.#shape;
    const parts = runsOf(line).flatMap(({ start, end, direction }) => {
      const cuts = this.#cuts(line.start + start, line.start + end);
      if (direction === "rtl") cuts.reverse();
      return cuts.map((cut) => this.#partOf(cut, line, direction));
    });
    // An empty line still has its height.
    if (parts.length === 0)
      parts.push(this.#partOf({ span: { end: 0 }, start: 0, end: 0 }, line, "ltr"));
    const width = parts.reduce((sum, { area }) => sum + area.width, 0);
    let pen = leftOf(line, width, style);
    let { y } = line;
    if (style.font?.type === "bitmapFont") {
      // On whole pixels of the font, as its plain text is.
      const [pixel, half] = [fontSizeOf(style) / style.font.size, style.font.lineHeight / 2];
      pen = Math.round(pen / pixel) * pixel;
      y = (Math.round(y / pixel - half) - Math.round(-half)) * pixel;
    }
    return parts.map(({ shape, area, isShown }) => {
      const left = pen;
      pen += area.width;
      const room = { ...area, x: left, y: y - area.height / 2 };
      return { shape, x: left - area.x, y: room.y - area.y, area: room, isShown };
    });
  }

  /** A piece at the origin. */
  #partOf({ span, start, end }: Cut, line: TextLine, direction: Direction): Omit<Piece, "x" | "y"> {
    const reveal = line.start + line.shown.length - start;
    const isShown = reveal > 0 && end > start;
    if (span.icon) return { shape: span.icon, area: this.#iconArea(span.icon), isShown };
    const text = line.text.slice(start - line.start, end - line.start);
    const style = { ...this.#styleOf(span), direction, reveal };
    const size = fontSizeOf(style);
    const area = { x: 0, y: -size / 2, width: widthIn(style, text, this.#measure), height: size };
    return { shape: { type: "text", text, style }, area, isShown };
  }

  #cuts(from: number, to: number): Cut[] {
    const cuts: Cut[] = [];
    let start = from;
    for (const span of this.#spans) {
      const end = Math.min(span.end, to);
      if (end > start) cuts.push({ span, start, end });
      start = Math.max(start, end);
      if (start === to) break;
    }
    return cuts;
  }

  #styleOf(span: FontSpan): TextStyle {
    const { style } = this.#shape;
    const { fill = style.fill, bold = style.bold, fallsBack } = span;
    const { glow, additive } = style;
    const font = fallsBack ? undefined : style.font;
    return { font, size: fontSizeOf(style), glow, additive, fill, bold, align: "left" };
  }

  #iconArea(icon: Shape): Rectangle {
    return icon.type === "text"
      ? textBounds(icon, this.#measure)
      : rectangleAround(pointsRound(icon));
  }
}

function widthIn(style: TextStyle, words: string, measure: TextMeasure | undefined): number {
  const { font } = style;
  if (font?.type !== "bitmapFont") return measure?.(words, style) ?? monospaced(style)(words);
  return (new BitmapPen(font).write(words).x * fontSizeOf(style)) / font.size;
}
