// biome-ignore-all lint/style/noNonNullAssertion: the hot loops index within their own bounds.
import type { Rectangle } from "@cosmic/render";
import {
  BatchGeometry,
  DefaultShader,
  State,
  Texture,
  type TextureSource,
  type WebGLRenderer,
} from "pixi.js";
import type { Artwork } from "./artwork.ts";

/** A vertex in PixiJS's batch format is x, y, u, v, its colour and its texture's slot. */
const WORDS = 6;
/** Slot 0 holds plain white, for everything that has no texture. */
const TEXTURE_SLOTS = 8;

/** The triangles of one draw call, from `start` up to the next run's. */
interface Run {
  readonly start: number;
  readonly clip: Rectangle;
  readonly textures: TextureSource[];
}

/**
 * All of a frame's triangles, in order. A scene is a new list every frame, in which one copy at a
 * seam shifts all that follow; a tree of nodes would be rebuilt each time, at three times the cost.
 */
export class Batch {
  private readonly geometry = new BatchGeometry();
  private readonly shader = new DefaultShader(TEXTURE_SLOTS);
  private readonly state = State.for2d();
  private floats = new Float32Array(1024 * WORDS);
  private words = new Uint32Array(this.floats.buffer);
  private indices = new Uint32Array(4096);
  private vertexCount = 0;
  private indexCount = 0;
  private runs: Run[] = [];

  /** What is added next shows only within `clip`, in whole pixels from the bottom left. */
  clipTo(clip: Rectangle): void {
    this.runs.push({ start: this.indexCount, clip, textures: [Texture.WHITE.source] });
  }

  /** Adds artwork at `x` and `y`. `cos` and `sin` are of its angle, times its scale. */
  add(artwork: Artwork, x: number, y: number, cos: number, sin: number, alpha: number): void {
    const { positions, colors, indices: corners, texture } = artwork;
    const first = this.vertexCount;
    this.reserve(first + colors.length, this.indexCount + corners.length);
    const slot = texture ? this.drape(texture) << 16 : 0;
    const { floats, words, indices } = this;
    for (let vertex = 0, at = first * WORDS; vertex < colors.length; vertex++, at += WORDS) {
      const across = positions[2 * vertex]!;
      const down = positions[2 * vertex + 1]!;
      const color = colors[vertex]!;
      floats[at] = x + across * cos - down * sin;
      floats[at + 1] = y + across * sin + down * cos;
      words[at + 4] =
        alpha >= 1 ? color : (color & 0xffffff) | (((color >>> 24) * alpha + 0.5) << 24);
      words[at + 5] = slot;
    }
    for (let corner = 0, at = this.indexCount; corner < corners.length; corner++) {
      indices[at++] = first + corners[corner]!;
    }
    this.vertexCount += colors.length;
    this.indexCount += corners.length;
  }

  /** Draws all that was added, and empties the batch. */
  flush(renderer: WebGLRenderer): void {
    const { geometry, shader, runs, vertexCount, indexCount } = this;
    const { gl } = renderer;
    this.runs = [];
    this.vertexCount = this.indexCount = 0;
    if (indexCount === 0) return;
    geometry.getBuffer("aPosition").setDataWithSize(this.floats, vertexCount * WORDS, true);
    geometry.indexBuffer.setDataWithSize(this.indices, indexCount, true);
    renderer.shader.bind(shader);
    renderer.shader.updateUniformGroup(renderer.globalUniforms.uniformGroup);
    renderer.geometry.bind(geometry, shader.glProgram);
    renderer.state.set(this.state);
    gl.enable(gl.SCISSOR_TEST);
    for (const [index, { start, clip, textures }] of runs.entries()) {
      const size = (runs[index + 1]?.start ?? indexCount) - start;
      if (size === 0) continue;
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

  /** Stretches a texture over the next four vertices, and returns its slot. */
  private drape(texture: TextureSource): number {
    const { clip, textures } = this.runs.at(-1)!;
    if (textures.length === TEXTURE_SLOTS && !textures.includes(texture)) {
      this.clipTo(clip);
      return this.drape(texture);
    }
    for (let corner = 0, at = this.vertexCount * WORDS; corner < 4; corner++, at += WORDS) {
      this.floats[at + 2] = corner === 1 || corner === 2 ? 1 : 0;
      this.floats[at + 3] = corner >> 1;
    }
    const slot = textures.indexOf(texture);
    return slot >= 0 ? slot : textures.push(texture) - 1;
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
