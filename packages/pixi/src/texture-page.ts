import { CanvasSource } from "pixi.js";

/** A texture that meshes share. It is freed when the last of them releases it. */
export class TexturePage {
  readonly source: CanvasSource;
  /** Whether its canvas has been drawn on since it was sent to the GPU. */
  isDirty = false;
  #users = 0;
  readonly #onFreed: (() => void) | undefined;

  constructor(canvas: HTMLCanvasElement, pixelated: boolean, onFreed?: () => void) {
    this.source = new CanvasSource({
      resource: canvas,
      scaleMode: pixelated ? "nearest" : "linear",
    });
    this.#onFreed = onFreed;
  }

  upload(): void {
    this.source.update();
    this.isDirty = false;
  }

  retain(): this {
    this.#users++;
    return this;
  }

  release(): void {
    if (--this.#users > 0) return;
    this.source.destroy();
    this.#onFreed?.();
  }
}

/** A side that every WebGL 2 device in use allows. */
export const LARGEST_TEXTURE = 4096;
