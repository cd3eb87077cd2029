import type { AppliedEffect, Fit, Mark, Rectangle } from "@cosmic/render";
import { measureText } from "@cosmic/render/canvas/internal";
import {
  hasPieces,
  intersection,
  marksOfPieces,
  paintRuns,
  pixelsOf,
  RADIANS,
  type RunPainter,
} from "@cosmic/render/internal";
import type { RenderTexture, Texture } from "pixi.js";
import type { Pen } from "./batch.ts";
import type { BeamMesher } from "./beam-mesh.ts";
import type { Filtering } from "./filtering.ts";
import { detailOf, type MeshCache } from "./mesh-cache.ts";
import { paintEffect } from "./paint-effect.ts";
import type { Surface } from "./surface.ts";
import type { TexturePage } from "./texture-page.ts";

/** What lasts from frame to frame. */
export interface Studio {
  readonly surface: Surface;
  readonly meshes: MeshCache;
  readonly beams: BeamMesher;
  /** A white light. */
  readonly falloff: TexturePage;
  readonly filtering: Filtering | undefined;
}

const NO_FLASH = [0, 0, 0, 0];

/** Adds marks to the batch, at one place on the canvas and with one pen. */
export class MarkPainter implements RunPainter {
  readonly #adding: Pen;

  static onCanvas(studio: Studio, fit: Fit): MarkPainter {
    const { width, height } = studio.surface.renderer;
    const clip = { x: 0, y: 0, width, height };
    return new MarkPainter(studio, fit, { clip, blend: "normal", flash: NO_FLASH });
  }

  constructor(
    readonly studio: Studio,
    readonly fit: Fit,
    readonly pen: Pen,
  ) {
    this.#adding = { ...pen, blend: "add" };
  }

  /** A painter whose pen differs from this one's. */
  with(changes: Partial<Pen>): MarkPainter {
    return new MarkPainter(this.studio, this.fit, { ...this.pen, ...changes });
  }

  /** A painter that is also clipped to an area of the scene. */
  within(area: Rectangle): MarkPainter {
    return this.with({ clip: intersection(this.pen.clip, pixelsOf(area, this.fit)) });
  }

  paint(marks: readonly Mark[], within?: AppliedEffect): void {
    paintRuns(this, marks, within);
  }

  /** The hot loop's body. */
  paintMark(mark: Mark): void {
    const { shape, angle, scale, alpha } = mark;
    const { fit, studio } = this;
    let x = fit.x + mark.x * fit.scale;
    let y = fit.y + mark.y * fit.scale;
    if (!(alpha > 0) || !Number.isFinite(x + y + angle + scale)) return;
    if (shape.type === "text") {
      if (hasPieces(shape)) {
        for (const piece of marksOfPieces(mark, shape, measureText)) this.paintMark(piece);
        return;
      }
      // Upright letters stay crisp only on whole pixels.
      if (angle === 0 && shape.style.font?.type !== "bitmapFont")
        [x, y] = [Math.round(x), Math.round(y)];
    }
    const { meshes, surface } = studio;
    const { zoom } = meshes;
    // A pane has a scale of its own.
    const size = scale * (fit.scale / zoom);
    const detail = detailOf(shape, size);
    const mesh = meshes.meshFor(shape, detail);
    const cos = Math.cos(angle * RADIANS) * size;
    const sin = Math.sin(angle * RADIANS) * size;
    const { batch } = surface;
    batch.use(shape.style.additive ? this.#adding : this.pen);
    if ("pages" in mesh) batch.addQuads(mesh, x, y, cos * zoom, sin * zoom, alpha);
    else batch.addTriangles(mesh, x, y, cos / detail, sin / detail, alpha);
  }

  paintEffect(marks: readonly Mark[], applied: AppliedEffect): void {
    paintEffect(this, marks, applied);
  }

  /** Has something painted plainly on a clear layer. Release the layer when it has been used. */
  onLayer(paint: (painter: MarkPainter) => void): RenderTexture {
    return this.studio.surface.onLayer(() =>
      paint(this.with({ blend: "normal", flash: NO_FLASH })),
    );
  }

  /** Fills the pen's clip with a packed colour, times a layer. A second layer is for the pen to mix. */
  cover(color: number, ...layers: Texture[]): void {
    const { batch, renderer } = this.studio.surface;
    batch.addCover(this.pen, color, renderer, ...layers.map(({ source }) => source));
  }
}
