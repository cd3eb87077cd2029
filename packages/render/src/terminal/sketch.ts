import type { Point } from "@cosmic/math";
import { coatsOf } from "../coats.ts";
import { type Fit, fit } from "../fit.ts";
import { standInFor } from "../frames.ts";
import { pathOf, RADIANS } from "../outline.ts";
import type { Mark, Rectangle, Scene } from "../scene.ts";
import type { Arc, Box, Circle, Path, Text } from "../shapes.ts";
import { blend, contrast, type Paint, paintOf, type Rgb } from "./colors.ts";
import { DOTS_ACROSS, DOTS_DOWN, Dots } from "./dots.ts";
import type { Label } from "./labels.ts";
import { type Bounds, boundsOf, encloses, fillPolygon, holds, traceLine } from "./raster.ts";

/** A fill at least this many dots each way is an area. A smaller one would fall between blocks. */
const SMALLEST_AREA = 3.5;
/** The least contrast that is shown. Without colour a dot cannot be dim, so faint ones are left out. */
const FAINTEST = { color: 28, plain: 72 };

/** A scene as dots, with its text set aside to be written in real characters. */
export class Sketch {
  readonly dots: Dots;
  readonly background: Rgb;
  labels: Label[] = [];
  readonly place: Fit;
  private clip: Bounds = { left: 0, top: 0, right: 0, bottom: 0 };

  constructor(
    scene: Scene,
    columns: number,
    rows: number,
    private readonly inColor: boolean,
  ) {
    this.background = paintOf(scene.background).rgb;
    const faintest = inColor ? FAINTEST.color : FAINTEST.plain;
    this.dots = new Dots(columns * DOTS_ACROSS, rows * DOTS_DOWN, this.background, faintest);
    this.place = fit(scene, this.dots);
    this.paint(scene.marks, scene.field);
    this.paint(scene.hud, { x: 0, y: 0, width: scene.width, height: scene.height });
  }

  private paint(marks: readonly Mark[], area: Rectangle): void {
    const corner = this.toDots(area.x, area.y);
    const opposite = this.toDots(area.x + area.width, area.y + area.height);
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
    const { x, y } = this.toDots(mark.x, mark.y);
    if (text.trim() === "" || !holds(this.clip, x, y)) return;
    const paint = paintOf(fill, Math.min(mark.alpha, 1));
    const height = size * Math.abs(mark.scale) * this.place.scale;
    this.labels.push({ text, x, y, height, align, bold, paint });
  }

  private figure(shape: Circle | Box | Path | Arc, mark: Mark): void {
    const scale = Math.abs(mark.scale) * this.place.scale;
    const outline = pathOf(shape, scale);
    const [cos, sin] = [Math.cos(mark.angle * RADIANS), Math.sin(mark.angle * RADIANS)];
    const points = outline.points.map(({ x, y }) =>
      this.toDots(
        mark.x + (x * cos - y * sin) * mark.scale,
        mark.y + (x * sin + y * cos) * mark.scale,
      ),
    );
    const { left, top, right, bottom } = boundsOf(points);
    if (!Number.isFinite(left + top + right + bottom)) return;
    const isSpeck = Math.max(right - left, bottom - top) < 1.2;
    const isArea = Math.min(right - left, bottom - top) >= SMALLEST_AREA;

    // A halo has no place among dots.
    for (const coat of coatsOf({ ...shape, style: { ...shape.style, glow: 0 } })) {
      const paint = paintOf(coat.color, Math.min(mark.alpha, 1));
      if (isSpeck) this.stroke([{ x: (left + right) / 2, y: (top + bottom) / 2 }], true, paint);
      else if (coat.width > 0) this.stroke(points, outline.closed, paint, coat.width * scale);
      else if (isArea) this.cover(points, paint);
      else this.fill(points, paint);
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

  /** Without colour there is no paper, so an area hides what is under it and shows its edge. */
  private cover(points: readonly Point[], paint: Paint): void {
    const paper = this.inColor ? paint : { rgb: this.background, alpha: paint.alpha };
    fillPolygon(points, this.clip, (x, y) => this.dots.cover(x, y, paper));
    this.labels = this.labels.flatMap((label) => {
      if (!encloses(points, label)) return label;
      return { ...label, paint: { ...label.paint, alpha: label.paint.alpha * (1 - paint.alpha) } };
    });
    const standsOut = contrast(blend(this.background, paint), this.background) >= FAINTEST.color;
    if (!this.inColor && standsOut) {
      this.stroke(points, true, { rgb: this.background ^ 0x808080, alpha: 1 });
    }
  }

  private toDots(x: number, y: number): Point {
    const { x: left, y: top, scale } = this.place;
    return { x: left + x * scale, y: top + y * scale };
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
