import type { BlendMode } from "@cosmic/render";
import { GlProgram, Shader, UniformGroup } from "pixi.js";

/** Slot 0 holds plain white, for everything that has no texture. */
export const TEXTURE_SLOTS = 8;
/** The slot of the texture that a layer is mixed with: its mask, or the picture beneath it. */
export const OTHER_SLOT = 2;

/** The blend modes that WebGL has no state for, as the formulas of CSS. `b` is beneath `s`. */
const FORMULAS = {
  overlay: "hardLight(s, b)",
  darken: "min(b, s)",
  lighten: "max(b, s)",
  "color-dodge": "min(b / max(1.0 - s, 1e-4), 1.0)",
  "color-burn": "1.0 - min((1.0 - b) / max(s, 1e-4), 1.0)",
  "hard-light": "hardLight(b, s)",
  "soft-light": "softLight(b, s)",
  difference: "abs(b - s)",
  exclusion: "b + s - 2.0 * b * s",
} satisfies Partial<Record<BlendMode, string>>;

/** A way to mix a layer with another texture. */
export type Mixing = "mask" | "hole" | keyof typeof FORMULAS;

/** A mixing's number in the shader is its place here, counted from 1. */
const MIXINGS = ["mask", "hole", ...Object.keys(FORMULAS)];

/** Whether a blend mode has to read the picture beneath it. */
export function readsBackdrop(mode: BlendMode): mode is keyof typeof FORMULAS {
  return mode in FORMULAS;
}

const vertex = `#version 300 es
in vec2 aPosition;
in vec2 aUV;
in vec4 aColor;
in vec2 aTextureIdAndRound;
uniform vec4 uToClip;
out vec2 vUV;
out vec4 vColor;
flat out int vSlot;

void main() {
  vUV = aUV;
  vColor = vec4(aColor.rgb * aColor.a, aColor.a);
  vSlot = int(aTextureIdAndRound.y);
  gl_Position = vec4(aPosition * uToClip.xy + uToClip.zw, 0.0, 1.0);
}`;

const slots = Array.from({ length: TEXTURE_SLOTS }, (_, slot) => slot);

const fragment = `#version 300 es
in vec2 vUV;
in vec4 vColor;
flat in int vSlot;
uniform sampler2D uTextures[${TEXTURE_SLOTS}];
uniform vec4 uFlash;
uniform int uMixing;
out vec4 color;

vec3 hardLight(vec3 b, vec3 s) {
  return mix(2.0 * b * s, 1.0 - 2.0 * (1.0 - b) * (1.0 - s), step(0.5, s));
}

vec3 softLight(vec3 b, vec3 s) {
  vec3 bright = mix(((16.0 * b - 12.0) * b + 4.0) * b, sqrt(b), step(0.25, b));
  return b + (2.0 * s - 1.0) * mix(b * (1.0 - b), bright - b, step(0.5, s));
}

vec4 mixed(vec4 layer, vec4 other) {
  if (uMixing == 1) return layer * other.a;
  if (uMixing == 2) return layer * (1.0 - other.a);
  vec3 s = layer.rgb / max(layer.a, 1e-4), b = other.rgb / max(other.a, 1e-4), result = s;
  ${Object.values(FORMULAS)
    .map((formula, at) => `if (uMixing == ${at + 3}) result = ${formula};`)
    .join("\n")}
  return vec4(mix(s, result, other.a) * layer.a, layer.a);
}

void main() {
  color = vColor;
  ${slots
    .slice(1)
    .map((slot) => `if (vSlot == ${slot}) color *= textureLod(uTextures[${slot}], vUV, 0.0);`)
    .join("\nelse ")}
  if (uMixing > 0) color = mixed(color, textureLod(uTextures[${OTHER_SLOT}], vUV, 0.0));
  color.rgb = color.rgb * (1.0 - uFlash.a) + uFlash.rgb * color.a;
}`;

/** The one shader of a batch. Beyond PixiJS's own, it flashes, masks and blends. */
export class BatchShader extends Shader {
  readonly #group: UniformGroup;

  constructor() {
    const group = new UniformGroup({
      uTextures: { value: Int32Array.from(slots), type: "i32", size: TEXTURE_SLOTS },
      uToClip: { value: new Float32Array(4), type: "vec4<f32>" },
      uFlash: { value: new Float32Array(4), type: "vec4<f32>" },
      uMixing: { value: 0, type: "i32" },
    });
    const glProgram = GlProgram.from({ vertex, fragment, preferredFragmentPrecision: "highp" });
    super({ glProgram, resources: { group } });
    this.#group = group;
  }

  /** `toClip` is the scale and the offset from pixels to clip space. `flash` is premultiplied. */
  use(toClip: readonly number[], flash: readonly number[], mixing: Mixing | undefined): void {
    const uniforms = this.#group.uniforms as Record<"uToClip" | "uFlash", Float32Array>;
    uniforms.uToClip.set(toClip);
    uniforms.uFlash.set(flash);
    this.#group.uniforms.uMixing = mixing ? MIXINGS.indexOf(mixing) + 1 : 0;
    this.#group.update();
  }
}
