import type { AppliedEffect, BlendMode, Effect, Mark, Rectangle } from "@cosmic/render";
import { channelsOf } from "@cosmic/render/canvas/internal";
import {
  areaOfMarks,
  beamsOf,
  intersection,
  isUpright,
  pixelsOf,
  RADIANS,
  windowOf,
} from "@cosmic/render/internal";
import { faded, packColor, WHITE } from "./colors.ts";
import type { MarkPainter } from "./mark-painter.ts";
import { readsBackdrop } from "./shader.ts";

/** Paints what an effect applies to, with the painter that it is given. */
export type Content = (painter: MarkPainter) => void;

/** Paints some marks with an effect. Only a mask, a blend, darkness and a filter need a layer. */
export function paintEffect(
  painter: MarkPainter,
  marks: readonly Mark[],
  applied: AppliedEffect,
): void {
  const { effect, stencil } = applied;
  const content: Content = (inner) => inner.paint(marks, applied);
  const tight = (): MarkPainter => painter.within(windowOf(applied) ?? areaOfMarks(marks));
  switch (effect.type) {
    case "clip":
      if (isUpright(applied)) content(tight());
      else paintMask(tight(), content, stencil, "mask");
      break;
    case "mask":
      paintMask(tight(), content, stencil, effect.invert ? "hole" : "mask");
      break;
    case "flash":
      content(painter.with({ flash: flashOf(effect.color, effect.amount, painter.pen.flash) }));
      break;
    case "blend":
      paintBlend(tight(), content, effect.mode);
      break;
    case "darkness":
      paintBlend(
        painter,
        (map) => paintLightMap(map, effect.ambient, stencil),
        "multiply",
        marks[0]?.alpha,
      );
      break;
    case "filter":
      paintFilter(painter, content, effect, pixelsOf(areaOfMarks(marks), painter.fit));
      break;
  }
}

/** Paints something through an author's filter, or plainly if the renderer has none. `area` is in pixels. */
export function paintFilter(
  painter: MarkPainter,
  content: Content,
  { name, settings }: Extract<Effect, { name: string }>,
  area: Rectangle,
): void {
  const { surface, filtering } = painter.studio;
  if (!filtering) {
    content(painter);
    return;
  }
  const job = {
    name,
    settings,
    area: intersection(area, painter.pen.clip),
    zoom: painter.fit.scale,
  };
  const layer = painter.onLayer(content);
  surface.release(layer);
  painter.cover(WHITE, filtering.apply(surface.renderer, layer, job));
}

function paintMask(
  painter: MarkPainter,
  content: Content,
  stencil: readonly Mark[],
  mixing: "mask" | "hole",
): void {
  const layers = [painter.onLayer(content), painter.onLayer((mask) => mask.paint(stencil))];
  painter.with({ mixing }).cover(WHITE, ...layers);
  painter.studio.surface.release(...layers);
}

function paintBlend(painter: MarkPainter, content: Content, mode: BlendMode, alpha = 1): void {
  const { surface } = painter.studio;
  const layer = painter.onLayer(content);
  const color = faded(WHITE, alpha);
  if (!readsBackdrop(mode)) painter.with({ blend: mode }).cover(color, layer);
  // An antialiased layer is drawn in a buffer of its own, so its texture can be read meanwhile.
  else if (surface.layer) painter.with({ mixing: mode }).cover(color, layer, surface.layer);
  surface.release(layer);
}

/** Paints how much light each pixel gets, for the picture to be multiplied by. */
function paintLightMap(painter: MarkPainter, ambient: string, lighting: readonly Mark[]): void {
  const { surface, beams, falloff } = painter.studio;
  const { x, y, scale: zoom } = painter.fit;
  painter.cover(packColor("#000"));
  painter.with({ blend: "add" }).cover(packColor(ambient));
  const colors = new Map<string, number>();
  for (const beam of beamsOf(lighting)) {
    const color = colors.get(beam.color) ?? packColor(beam.color);
    colors.set(beam.color, color);
    const cos = Math.cos(beam.angle * RADIANS) * beam.scale * zoom;
    const sin = Math.sin(beam.angle * RADIANS) * beam.scale * zoom;
    const mesh = beams.meshOf(beam, zoom, color, falloff);
    surface.batch.addTriangles(mesh, x + beam.x * zoom, y + beam.y * zoom, cos, sin, beam.alpha);
  }
}

/** A flash as the shader takes it, under any flash that it is inside. */
function flashOf(color: string, amount: number, outer: readonly number[]): number[] {
  const [red = 0, green = 0, blue = 0, alpha = 0] = channelsOf(color).map((level) => level / 255);
  const share = amount * alpha * (1 - (outer[3] ?? 0));
  return [red, green, blue, 1].map((level, at) => level * share + (outer[at] ?? 0));
}
