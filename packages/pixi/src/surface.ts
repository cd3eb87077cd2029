import type { Size } from "@cosmic/render";
import { Container, RenderContainer, RenderTexture, type WebGLRenderer } from "pixi.js";
import { Batch } from "./batch.ts";

const CLEAR = [0, 0, 0, 0];

/** What a batch is drawn on: the canvas, or for a while a layer of the same size. */
export class Surface {
  readonly batch: Batch = new Batch();
  /** The layer that is being painted, if it is not the canvas. */
  layer: RenderTexture | undefined;
  readonly #root = new Container();
  #spares: RenderTexture[] = [];
  /** What to fill the target with before anything is drawn on it. */
  #paper: number[] | undefined;

  constructor(readonly renderer: WebGLRenderer) {
    this.#root.addChild(new RenderContainer(() => this.batch.flush(renderer)));
  }

  /** Begins a frame. `background` is red, green, blue and alpha, from 0 to 1. */
  begin({ width, height }: Size, background: number[]): void {
    const { renderer } = this;
    if (renderer.width !== width || renderer.height !== height) {
      renderer.resize(width, height);
      this.#freeSpares();
    }
    this.layer = undefined;
    this.#paper = background;
  }

  /** Draws what has been added to the batch. */
  flush(): void {
    const [target, clearColor] = [this.layer, this.#paper];
    if (!clearColor && this.batch.isEmpty) return;
    this.#paper = undefined;
    this.renderer.render({ container: this.#root, target, clear: Boolean(clearColor), clearColor });
  }

  /** Has something painted on a clear layer. Call {@link release} when it has been used. */
  onLayer(paint: () => void): RenderTexture {
    this.flush();
    const { width, height } = this.renderer;
    const outer = this.layer;
    const layer = this.#spares.pop() ?? RenderTexture.create({ width, height, antialias: true });
    this.layer = layer;
    this.#paper = CLEAR;
    paint();
    this.flush();
    this.layer = outer;
    return layer;
  }

  /** The batch may still refer to them, since it is flushed before any is painted again. */
  release(...layers: RenderTexture[]): void {
    this.#spares.push(...layers);
  }

  destroy(): void {
    this.#freeSpares();
    this.batch.destroy();
    this.#root.destroy({ children: true });
  }

  #freeSpares(): void {
    for (const layer of this.#spares) layer.destroy(true);
    this.#spares = [];
  }
}
