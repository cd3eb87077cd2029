// biome-ignore-all lint/style/noNonNullAssertion: the hot loops index within their own bounds.
import type { Rectangle } from "@cosmic/render";
import { isAxisAligned, snap } from "@cosmic/render/internal";
import {
  BatchGeometry,
  DefaultShader,
  State,
  Texture,
  type TextureSource,
  type WebGLRenderer,
} from "pixi.js";
import { faded } from "./colors.ts";
import type { QuadMesh, TriangleMesh } from "./mesh.ts";
import type { TexturePage } from "./texture-page.ts";

/** A vertex in PixiJS's batch format is x, y, u, v, its colour and its texture's slot. */
const WORDS = 6;
/** Slot 0 holds plain white, for everything that has no texture. */
const TEXTURE_SLOTS = 8;
/** The corners of a quad's two triangles. */
const QUAD = [0, 1, 2, 0, 2, 3];

/** The triangles of one draw call, from `start` up to the next run's. */
interface Run {
  readonly start: number;
  readonly clip: Rectangle;
  readonly additive: boolean;
  readonly textures: TextureSource[];
}

/**
 * All of a frame's triangles, in order. A scene is a new list every frame, in which one copy at a
 * seam shifts all that follow; a tree of nodes would be rebuilt each time, at three times the cost.
 */
export class Batch {
  private readonly geometry = new BatchGeometry();
  private readonly shader = new DefaultShader(TEXTURE_SLOTS);
  private readonly covering = State.for2d();
  private readonly adding = Object.assign(State.for2d(), { blendMode: "add" });
  private floats = new Float32Array(1024 * WORDS);
  private words = new Uint32Array(this.floats.buffer);
  private indices = new Uint32Array(4096);
  private vertexCount = 0;
  private indexCount = 0;
  private runs: Run[] = [];
  private additive = false;
  private readonly dirtyPages = new Set<TexturePage>();

  /** What is added next shows only within `clip`, in whole pixels from the bottom left. */
  clipTo(clip: Rectangle): void {
    const { indexCount: start, additive } = this;
    this.runs.push({ start, clip, additive, textures: [Texture.WHITE.source] });
  }

  /** Says whether what is added next adds its light to the picture, or covers it. */
  blend(additive: boolean): void {
    if (additive === this.additive) return;
    this.additive = additive;
    this.startRun();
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
    const { positions, colors, indices: corners } = mesh;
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

  /** Draws all that was added, and empties the batch. */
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
    renderer.shader.bind(shader);
    renderer.shader.updateUniformGroup(renderer.globalUniforms.uniformGroup);
    renderer.geometry.bind(geometry, shader.glProgram);
    gl.enable(gl.SCISSOR_TEST);
    for (const [index, { start, clip, additive, textures }] of runs.entries()) {
      const size = (runs[index + 1]?.start ?? indexCount) - start;
      if (size === 0) continue;
      renderer.state.set(additive ? this.adding : this.covering);
      gl.scissor(clip.x, clip.y, clip.width, clip.height);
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
    const { textures } = this.runs.at(-1)!;
    const slot = textures.indexOf(page.source);
    if (slot >= 0) return slot;
    if (textures.length === TEXTURE_SLOTS) this.startRun();
    return this.runs.at(-1)!.textures.push(page.source) - 1;
  }

  private startRun(): void {
    this.clipTo(this.runs.at(-1)!.clip);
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
