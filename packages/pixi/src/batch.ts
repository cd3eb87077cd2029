// biome-ignore-all lint/style/noNonNullAssertion: the hot loops index within their own bounds.
import type { Rectangle, Size } from "@cosmic/render";
import { isAxisAligned, snap } from "@cosmic/render/internal";
import { BatchGeometry, State, Texture, type TextureSource, type WebGLRenderer } from "pixi.js";
import { faded } from "./colors.ts";
import type { QuadMesh, TriangleMesh } from "./mesh.ts";
import { BatchShader, type Mixing, TEXTURE_SLOTS } from "./shader.ts";
import type { TexturePage } from "./texture-page.ts";

/** A vertex in PixiJS's batch format is x, y, u, v, its colour and its texture's slot. */
const WORDS = 6;
/** The corners of a quad's two triangles. */
const QUAD = [0, 1, 2, 0, 2, 3];
const CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
] as const;

/** How triangles are painted. Each change of it takes another draw call. */
export interface Pen {
  /** They show only within this, in whole pixels. */
  readonly clip: Rectangle;
  readonly blend: "normal" | "add" | "multiply" | "screen";
  /** The colour that they flash to, premultiplied by how far they do. */
  readonly flash: readonly number[];
  readonly mixing?: Mixing | undefined;
}

/** The triangles of one draw call, from `start` up to the next run's. */
interface Run {
  readonly start: number;
  readonly pen: Pen;
  readonly textures: TextureSource[];
}

/**
 * All of a frame's triangles, in order. A scene is a new list every frame, in which one copy at a
 * seam shifts all that follow; a tree of nodes would be rebuilt each time, at three times the cost.
 */
export class Batch {
  private readonly geometry = new BatchGeometry();
  private readonly shader = new BatchShader();
  private readonly state = State.for2d();
  private floats = new Float32Array(1024 * WORDS);
  private words = new Uint32Array(this.floats.buffer);
  private indices = new Uint32Array(4096);
  private vertexCount = 0;
  private indexCount = 0;
  private runs: Run[] = [];
  private readonly dirtyPages = new Set<TexturePage>();

  get isEmpty(): boolean {
    return this.indexCount === 0;
  }

  /** Says how to paint what is added next. Call it after each flush. */
  use(pen: Pen): void {
    if (pen !== this.runs.at(-1)?.pen) this.startRun(pen);
  }

  /** Adds a mesh at `x` and `y`. `cos` and `sin` are of its angle, times its scale. */
  addTriangles(
    mesh: TriangleMesh,
    x: number,
    y: number,
    cos: number,
    sin: number,
    alpha: number,
  ): void {
    const { positions, colors, indices: corners, texture } = mesh;
    const slot = texture ? this.slotOf(texture.page) << 16 : 0;
    const first = this.vertexCount;
    this.reserve(first + colors.length, this.indexCount + corners.length);
    const { floats, words, indices } = this;
    for (let vertex = 0, at = first * WORDS; vertex < colors.length; vertex++, at += WORDS) {
      const across = positions[2 * vertex]!;
      const down = positions[2 * vertex + 1]!;
      floats[at] = x + across * cos - down * sin;
      floats[at + 1] = y + across * sin + down * cos;
      words[at + 4] = faded(colors[vertex]!, alpha);
      words[at + 5] = 0;
    }
    if (texture) {
      const { uvs } = texture;
      for (let from = 0, at = first * WORDS; from < uvs.length; from += 2, at += WORDS) {
        floats[at + 2] = uvs[from]!;
        floats[at + 3] = uvs[from + 1]!;
        words[at + 5] = slot;
      }
    }
    for (let corner = 0, at = this.indexCount; corner < corners.length; corner++) {
      indices[at++] = first + corners[corner]!;
    }
    this.vertexCount += colors.length;
    this.indexCount += corners.length;
  }

  /** Like {@link addTriangles}. */
  addQuads(mesh: QuadMesh, x: number, y: number, cos: number, sin: number, alpha: number): void {
    const { vertices, colors, pages } = mesh;
    const snaps = mesh.snaps && isAxisAligned(cos, sin);
    this.reserve(this.vertexCount + 4 * pages.length, this.indexCount + 6 * pages.length);
    const { floats, words, indices } = this;
    for (let quad = 0, from = 0; quad < pages.length; quad++) {
      const page = pages[quad];
      const slot = page ? this.slotOf(page) << 16 : 0;
      const color = faded(colors[quad]!, alpha);
      const first = this.vertexCount;
      for (let at = first * WORDS, end = at + 4 * WORDS; at < end; at += WORDS, from += 4) {
        const across = x + vertices[from]! * cos - vertices[from + 1]! * sin;
        const down = y + vertices[from]! * sin + vertices[from + 1]! * cos;
        floats[at] = snaps ? snap(across) : across;
        floats[at + 1] = snaps ? snap(down) : down;
        floats[at + 2] = vertices[from + 2]!;
        floats[at + 3] = vertices[from + 3]!;
        words[at + 4] = color;
        words[at + 5] = slot;
      }
      for (const corner of QUAD) indices[this.indexCount++] = first + corner;
      this.vertexCount += 4;
    }
  }

  /** Fills the pen's clip with a packed colour, times the first of some textures of the canvas's size. */
  addCover(pen: Pen, color: number, canvas: Size, ...layers: TextureSource[]): void {
    this.startRun(pen);
    this.runs.at(-1)!.textures.push(...layers);
    this.reserve(this.vertexCount + 4, this.indexCount + 6);
    for (const corner of QUAD) this.indices[this.indexCount++] = this.vertexCount + corner;
    for (const [u, v] of CORNERS) {
      const at = WORDS * this.vertexCount++;
      this.floats.set([u * canvas.width, v * canvas.height, u, v], at);
      this.words.set([color, layers.length > 0 ? 1 << 16 : 0], at + 4);
    }
  }

  /** Draws all that was added on the renderer's current target, and empties the batch. */
  flush(renderer: WebGLRenderer): void {
    const { geometry, shader, runs, vertexCount, indexCount } = this;
    const { gl } = renderer;
    this.runs = [];
    this.vertexCount = this.indexCount = 0;
    for (const page of this.dirtyPages) page.upload();
    this.dirtyPages.clear();
    if (indexCount === 0) return;
    geometry.getBuffer("aPosition").setDataWithSize(this.floats, vertexCount * WORDS, true);
    geometry.indexBuffer.setDataWithSize(this.indices, indexCount, true);
    // WebGL counts the canvas's rows from the bottom, and a texture's from the top.
    const { width, height, isRoot } = renderer.renderTarget.renderTarget;
    const toClip = isRoot ? [2 / width, -2 / height, -1, 1] : [2 / width, 2 / height, -1, -1];
    renderer.shader.bind(shader, true);
    renderer.geometry.bind(geometry, shader.glProgram);
    gl.enable(gl.SCISSOR_TEST);
    for (const [index, { start, pen, textures }] of runs.entries()) {
      const size = (runs[index + 1]?.start ?? indexCount) - start;
      if (size === 0) continue;
      const { clip } = pen;
      this.state.blendMode = pen.blend;
      renderer.state.set(this.state);
      shader.use(toClip, pen.flash, pen.mixing);
      renderer.shader.bind(shader);
      gl.scissor(clip.x, isRoot ? height - clip.y - clip.height : clip.y, clip.width, clip.height);
      for (const [slot, texture] of textures.entries()) renderer.texture.bind(texture, slot);
      renderer.geometry.draw("triangle-list", size, start);
    }
    gl.disable(gl.SCISSOR_TEST);
  }

  destroy(): void {
    this.geometry.destroy(true);
    this.shader.destroy();
  }

  /** The slot that a page has in the current run. When all are taken, it begins another. */
  private slotOf(page: TexturePage): number {
    if (page.isDirty) this.dirtyPages.add(page);
    const { textures, pen } = this.runs.at(-1)!;
    const slot = textures.indexOf(page.source);
    if (slot >= 0) return slot;
    if (textures.length === TEXTURE_SLOTS) this.startRun(pen);
    return this.runs.at(-1)!.textures.push(page.source) - 1;
  }

  private startRun(pen: Pen): void {
    this.runs.push({ start: this.indexCount, pen, textures: [Texture.WHITE.source] });
  }

  private reserve(vertexCount: number, indexCount: number): void {
    if (vertexCount * WORDS > this.words.length) {
      this.words = doubled(this.words, vertexCount * WORDS);
      this.floats = new Float32Array(this.words.buffer);
    }
    if (indexCount > this.indices.length) this.indices = doubled(this.indices, indexCount);
  }
}

function doubled(array: Uint32Array, needed: number): Uint32Array<ArrayBuffer> {
  const larger = new Uint32Array(2 * needed);
  larger.set(array);
  return larger;
}
