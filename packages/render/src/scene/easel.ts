import type { Size } from "../support/rectangle.ts";
import type { AppliedEffect } from "./effect.ts";
import type { Fit } from "./fit.ts";
import type { Mark } from "./scene.ts";

/** A canvas's gradient. */
export interface BrushGradient {
  addColorStop(at: number, color: string): void;
}

/** The part of a 2D context that effects paint with. Rules import them, and have no DOM types. */
export interface Brush {
  readonly canvas: Size;
  fillStyle: string | object;
  globalAlpha: number;
  globalCompositeOperation: string;
  save(): void;
  restore(): void;
  setTransform(a: number, b: number, c: number, d: number, x: number, y: number): void;
  resetTransform(): void;
  beginPath(): void;
  lineTo(x: number, y: number): void;
  rect(x: number, y: number, width: number, height: number): void;
  clip(): void;
  fill(): void;
  fillRect(x: number, y: number, width: number, height: number): void;
  clearRect(x: number, y: number, width: number, height: number): void;
  drawImage(canvas: object, ...sourceAndTarget: number[]): void;
  createLinearGradient(...ends: number[]): BrushGradient;
  createRadialGradient(...circles: number[]): BrushGradient;
}

/** What the Canvas renderer lends to an effect. */
export interface Easel {
  /** The canvas that is being painted. */
  readonly brush: Brush;
  /** Where the scene lies on it, in pixels. */
  readonly fit: Fit;
  /** Paints marks, with their effects inside the given one. */
  paint(marks: readonly Mark[], within?: AppliedEffect): void;
  /** Gives the brush a mark's own coordinates, and says whether it has a place. */
  moveTo(pose: Pick<Mark, "x" | "y" | "angle" | "scale">): boolean;
  /** An easel for another canvas. */
  on(brush: Brush, fit: Fit): Easel;
  /** A new canvas, off the page. */
  blank(width: number, height: number): Brush;
}
