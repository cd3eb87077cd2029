import type { Point } from "@cosmic/math";
import { coatsOf } from "../coats.ts";
import { standInFor } from "../frames.ts";
import { pathOf, RADIANS } from "../outline.ts";
import type { Mark, Rectangle, Scene } from "../scene.ts";
import type { Arc, Box, Circle, Path, Text } from "../shapes.ts";
import { blend, contrast, type Paint, paintOf, type Rgb } from "./colors.ts";
import { DOTS_ACROSS, DOTS_DOWN, Dots } from "./dots.ts";
import type { Label } from "./labels.ts";
import { Lens } from "./lens.ts";
import { type Bounds, boundsOf, encloses, fillPolygon, holds, traceLine } from "./raster.ts";

/** A fill at least this many dots each way is an area. A smaller one would fall between blocks. */
const SMALLEST_AREA = 3.5;

/** The contrast at which an area needs no outline to be seen. */
const BOLD = 96;

/** A scene as dots, with its text set aside to be written in real characters. */
export class Sketch {
  readonly dots: Dots;
  readonly background: Rgb;
  labels: Label[] = [];
  readonly lens: Lens;
  private clip: Bounds = { left: 0, top: 0, right: 0, bottom: 0 };

  constructor(scene: Scene, columns: number, rows: number, inColor: boolean) {
    this.background = paintOf(scene.background).rgb;
    this.dots = new Dots(columns * DOTS_ACROSS, rows * DOTS_DOWN, this.background, inColor);
    this.lens = new Lens(scene, this.dots);
    this.paint(scene.marks, scene.field);
    this.paint(scene.hud, { x: 0, y: 0, width: scene.width, height: scene.height });
  }

  private paint(marks: readonly Mark[], area: Rectangle): void {
    const corner = this.lens.toDots(area.x, area.y);
    const opposite = this.lens.toDots(area.x + area.width, area.y + area.height);
    this.clip = {
      left: Math.max(Math.floor(corner.x), 0),
      top: Math.max(Math.floor(corner.y), 0),
      right: Math.min(Math.ceil(opposite.x), this.dots.width),
      bottom: Math.min(Math.ceil(opposite.y), this.dots.height),
    };
    for (const mark of marks) {
      const { shape } = mark;
      if (!(mark.alpha > 0) || mark.scale === 0) continue;
      if (shape.type === "text") this.label(shape, mark);
      else this.figure(shape.type === "sprite" ? standInFor(shape) : shape, mark);
    }
  }

  private label({ text, style }: Text, mark: Mark): void {
    const { fill = "#fff", size = 16, align = "center", bold = false } = style;
    const { x, y } = this.lens.toDots(mark.x, mark.y);
    if (text.trim() === "" || !holds(this.clip, x, y)) return;
    const paint = paintOf(fill, Math.min(mark.alpha, 1));
    const height = size * Math.abs(mark.scale) * this.lens.scale;
    this.labels.push({
      text,
      x,
      y,
      height,
      align,
      bold,
      paint,
      paper: this.dots.paperUnder({ x, y }),
    });
  }

  private figure(shape: Circle | Box | Path | Arc, mark: Mark): void {
    const scale = Math.abs(mark.scale) * this.lens.scale;
    const outline = pathOf(shape, scale);
    const [cos, sin] = [Math.cos(mark.angle * RADIANS), Math.sin(mark.angle * RADIANS)];
    const points = outline.points.map(({ x, y }) =>
      this.lens.toDots(
        mark.x + (x * cos - y * sin) * mark.scale,
        mark.y + (x * sin + y * cos) * mark.scale,
      ),
    );
    const { left, top, right, bottom } = boundsOf(points);
    if (!Number.isFinite(left + top + right + bottom)) return;
    const isSpeck = Math.max(right - left, bottom - top) < 1.2;
    const isArea = Math.min(right - left, bottom - top) >= SMALLEST_AREA;

    const center = { x: (left + right) / 2, y: (top + bottom) / 2 };
    let isBold = false;

    // A halo has no place among dots.
    for (const coat of coatsOf({ ...shape, style: { ...shape.style, glow: 0 } })) {
      const paint = paintOf(coat.color, Math.min(mark.alpha, 1));
      const width = coat.width * scale;
      if (isSpeck) this.stroke([center], true, paint);
      else if (width === 0 && isArea) isBold = this.cover(points, center, paint) >= BOLD;
      else if (width === 0) this.fill(points, paint);
      // A hairline round a bold area would only fray its edge.
      else if (!isBold || width >= 1) this.stroke(points, outline.closed, paint, width);
    }
  }

  private stroke(points: readonly Point[], closed: boolean, paint: Paint, width = 1): void {
    const plot = (x: number, y: number): void => this.dots.mark(x, y, paint);
    for (const [index, to] of points.entries()) {
      if (index === 0 && !closed) continue;
      const from = points.at(index - 1) ?? to;
      traceLine(from, to, this.clip, plot);
      if (width >= 2) fillPolygon(band(from, to, width), this.clip, plot);
    }
  }

  private fill(points: readonly Point[], paint: Paint): void {
    let filled = 0;
    fillPolygon(points, this.clip, (x, y) => {
      filled++;
      this.dots.mark(x, y, paint);
    });
    // A sliver may hold the centre of no dot.
    if (filled === 0) this.stroke(points, true, paint);
  }

  /** Paints an area, and returns its contrast with what was there. */
  private cover(points: readonly Point[], center: Point, paint: Paint): number {
    const before = this.dots.paperUnder(center);
    fillPolygon(points, this.clip, (x, y) => this.dots.cover(x, y, paint));
    this.labels = this.labels.flatMap((label) => {
      if (!encloses(points, label)) return label;
      const alpha = label.paint.alpha * (1 - paint.alpha);
      return alpha > 0
        ? { ...label, paint: { ...label.paint, alpha }, paper: blend(label.paper, paint) }
        : [];
    });
    return contrast(before, blend(before, paint));
  }
}

/** The corners of a thick line. */
function band(from: Point, to: Point, width: number): Point[] {
  const reach = width / 2 / (Math.hypot(to.x - from.x, to.y - from.y) || 1);
  const [x, y] = [(from.y - to.y) * reach, (to.x - from.x) * reach];
  return [
    { x: from.x + x, y: from.y + y },
    { x: to.x + x, y: to.y + y },
    { x: to.x - x, y: to.y - y },
    { x: from.x - x, y: from.y - y },
  ];
}
