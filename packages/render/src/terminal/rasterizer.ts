import type { Point } from "@cosmic/math";
import { windowOf } from "../effects/areas.ts";
import { pathOf, RADIANS } from "../figures/outline.ts";
import { type Figure, polygon } from "../figures/shapes.ts";
import { type AppliedEffect, paintRuns } from "../scene/effect.ts";
import { type Fit, fitPane } from "../scene/fit.ts";
import { coatsOf } from "../scene/paint-passes.ts";
import type { Mark, Scene } from "../scene/scene.ts";
import { quadsOf } from "../sprites/quads.ts";
import type { Sprite } from "../sprites/sprite.ts";
import { cornersOf, type Rectangle } from "../support/rectangle.ts";
import { blend, contrast, multiply, type Paint, paintOf, type Rgb } from "./colors.ts";
import { DOTS_ACROSS, DOTS_DOWN, DotBuffer } from "./dot-buffer.ts";
import type { Label } from "./labels.ts";
import { type Bounds, boundsOf, encloses, fillPolygon, traceLine } from "./scan-conversion.ts";
import { labelsOf } from "./text-labels.ts";
import { Viewport } from "./viewport.ts";

/** A fill at least this many dots each way is an area. A smaller one would fall between blocks. */
const SMALLEST_AREA = 3.5;

/** The contrast at which an area needs no outline to be seen. */
const BOLD = 96;

/** A scene as dots, with its text set aside to be written in real characters. */
export class Rasterizer {
  readonly dots: DotBuffer;
  readonly background: Rgb;
  labels: Label[] = [];
  readonly viewport: Viewport;
  private clip: Bounds;
  /** Where the pane that is being painted lies in the whole scene. */
  private pane: Fit = { x: 0, y: 0, scale: 1 };

  constructor(scene: Scene, columns: number, rows: number, inColor: boolean) {
    this.background = paintOf(scene.background).rgb;
    this.dots = new DotBuffer(columns * DOTS_ACROSS, rows * DOTS_DOWN, this.background, inColor);
    this.viewport = new Viewport(scene, this.dots);
    this.clip = { left: 0, top: 0, right: this.dots.width, bottom: this.dots.height };
    this.paintScene(scene);
  }

  paintMark(inPane: Mark): void {
    const { x, y, scale } = this.pane;
    const mark = {
      ...inPane,
      x: x + inPane.x * scale,
      y: y + inPane.y * scale,
      scale: inPane.scale * scale,
    };
    const { shape } = mark;
    if (!(mark.alpha > 0) || mark.scale === 0) return;
    if (shape.type === "text") this.labels.push(...labelsOf(shape, mark, this, this.clip));
    else if (shape.type === "sprite") this.standIns(shape, mark);
    else this.figure(shape, mark);
  }

  /** Dots are too coarse for effects. A clip or a mask is its rectangle, and the rest are left out. */
  paintEffect(marks: readonly Mark[], applied: AppliedEffect): void {
    if (applied.effect.type === "darkness") return;
    const opening = windowOf(applied);
    if (opening) this.within(opening, () => paintRuns(this, marks, applied));
    else paintRuns(this, marks, applied);
  }

  private paintScene(scene: Scene): void {
    const screen = { x: 0, y: 0, width: scene.width, height: scene.height };
    this.within(scene.field, () => paintRuns(this, scene.marks, undefined));
    this.within(screen, () => paintRuns(this, scene.hud, undefined));
    const outer = this.pane;
    for (const pane of scene.panes ?? []) {
      this.within(pane.area, () => {
        const corners = cornersOf(pane.area).map((corner) => this.toDots(corner));
        this.cover(corners, this.toDots(pane.area), paintOf(pane.scene.background));
        this.pane = fitPane(pane, outer);
        this.paintScene(pane.scene);
        this.pane = outer;
      });
    }
  }

  private within(area: Rectangle, paint: () => void): void {
    const outer = this.clip;
    const corner = this.toDots(area);
    const opposite = this.toDots({ x: area.x + area.width, y: area.y + area.height });
    this.clip = {
      left: Math.max(Math.floor(corner.x), outer.left),
      top: Math.max(Math.floor(corner.y), outer.top),
      right: Math.min(Math.ceil(opposite.x), outer.right),
      bottom: Math.min(Math.ceil(opposite.y), outer.bottom),
    };
    paint();
    this.clip = outer;
  }

  private toDots({ x, y }: Point): Point {
    const { pane } = this;
    return this.viewport.toDots(pane.x + x * pane.scale, pane.y + y * pane.scale);
  }

  private standIns(shape: Sprite, mark: Mark): void {
    const toDots = this.projection(mark);
    for (const quad of quadsOf(shape)) {
      const fill = quad.tint ? multiply(quad.standIn, quad.tint) : quad.standIn;
      if (!shape.quads) {
        this.figure(polygon(cornersOf(quad), { fill }), mark);
        continue;
      }
      // Tiles make an area together, however small each is.
      const paint = paintOf(fill, Math.min(mark.alpha, 1));
      const corners = cornersOf(quad).map(toDots);
      if (paint.alpha > 0) this.cover(corners, toDots(quad), paint);
    }
  }

  /** From a mark's own coordinates to dots. */
  private projection(mark: Mark): (point: Point) => Point {
    const [cos, sin] = [Math.cos(mark.angle * RADIANS), Math.sin(mark.angle * RADIANS)];
    return ({ x, y }) =>
      this.viewport.toDots(
        mark.x + (x * cos - y * sin) * mark.scale,
        mark.y + (x * sin + y * cos) * mark.scale,
      );
  }

  private figure(shape: Figure, mark: Mark): void {
    const scale = Math.abs(mark.scale) * this.viewport.scale;
    const outline = pathOf(shape, scale);
    const points = outline.points.map(this.projection(mark));
    const { left, top, right, bottom } = boundsOf(points);
    if (!Number.isFinite(left + top + right + bottom)) return;
    const isSpeck = Math.max(right - left, bottom - top) < 1.2;
    const isArea = Math.min(right - left, bottom - top) >= SMALLEST_AREA;

    const center = { x: (left + right) / 2, y: (top + bottom) / 2 };
    let isBold = false;

    // A halo has no place among dots.
    for (const pass of coatsOf({ ...shape, style: { ...shape.style, glow: 0 } })) {
      const paint = paintOf(pass.color, Math.min(mark.alpha, 1));
      const width = pass.width * scale;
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
