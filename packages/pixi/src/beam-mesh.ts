// biome-ignore-all lint/style/noNonNullAssertion: the hot loops index within their own bounds.
import type { Beam } from "@cosmic/render/internal";
import { GRADIENT_SPAN } from "./gradient-pages.ts";
import type { TriangleMesh } from "./mesh.ts";
import type { TexturePage } from "./texture-page.ts";

/** A GPU may move a corner by up to this many pixels when it rounds it. */
const ROUNDING = 0.15;

/** Turns beams into fans of triangles. They change in every frame, so one set of arrays serves all. */
export class BeamMesher {
  #positions = new Float32Array(0);
  #uvs = new Float32Array(0);
  #colors = new Uint32Array(0);
  #indices = new Uint32Array(0);

  /** A beam of radius 1 in a packed colour. The mesh holds until the next call. */
  meshOf(
    { outline, scale }: Beam,
    zoom: number,
    color: number,
    falloff: TexturePage,
  ): TriangleMesh {
    const count = 1 + outline.length / 2;
    if (count > this.#colors.length) this.#grow(2 * count);
    const positions = this.#positions.subarray(0, 2 * count);
    const uvs = this.#uvs.subarray(0, 2 * count);
    positions.set(outline, 2);
    openSlivers(positions, outline, ROUNDING / (scale * zoom));
    for (let at = 0; at < uvs.length; at++) uvs[at] = 0.5 + (positions[at]! * GRADIENT_SPAN) / 2;
    return {
      positions,
      colors: this.#colors.subarray(0, count).fill(color),
      indices: this.#indices.subarray(0, 3 * Math.max(count - 2, 0)),
      texture: { page: falloff, uvs },
    };
  }

  #grow(count: number): void {
    this.#positions = new Float32Array(2 * count);
    this.#uvs = new Float32Array(2 * count);
    this.#colors = new Uint32Array(count);
    // Each triangle is the light itself, and two corners that follow each other.
    this.#indices = new Uint32Array(3 * count).map((_, at) =>
      at % 3 === 0 ? 0 : Math.floor(at / 3) + (at % 3),
    );
  }
}

/**
 * A shadow's side points at the light, so its triangle has no area. Rounding could fold that over
 * its neighbours, and their light would add up to bright specks. So its nearer corner steps aside.
 */
function openSlivers(positions: Float32Array, outline: readonly number[], gap: number): void {
  for (let at = 2; at < outline.length; at += 2) {
    const fromX = outline[at - 2]!;
    const fromY = outline[at - 1]!;
    const toX = outline[at]!;
    const toY = outline[at + 1]!;
    if (fromX * toY - fromY * toX > 1e-9) continue;
    const goesInwards = toX * toX + toY * toY < fromX * fromX + fromY * fromY;
    const corner = goesInwards ? at : at - 2;
    const x = outline[corner]!;
    const y = outline[corner + 1]!;
    const turn = (goesInwards ? gap : -gap) / Math.sqrt(x * x + y * y);
    // The light itself comes first among the positions.
    positions[corner + 2]! -= y * turn;
    positions[corner + 3]! += x * turn;
  }
}
