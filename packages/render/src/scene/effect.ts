import type { Drawing } from "./drawing.ts";
import type { Easel } from "./easel.ts";
import type { Mark } from "./scene.ts";

/** How colours are mixed with those beneath. All but `"add"` are as in CSS. */
export type BlendMode =
  | "normal"
  | "add"
  | "multiply"
  | "screen"
  | "overlay"
  | "darken"
  | "lighten"
  | "color-dodge"
  | "color-burn"
  | "hard-light"
  | "soft-light"
  | "difference"
  | "exclusion";

/** Values for a filter's properties or a shader's uniforms, by name. */
export type FilterSettings = Readonly<Record<string, unknown>>;

/** Something that is done to a whole drawing. */
export type Effect = {
  /** What it clips or masks with. */
  readonly stencil?: Drawing;
  /** Paints it on a 2D canvas. An effect brings this code, so that only its users download it. */
  paint?(easel: Easel, marks: readonly Mark[], applied: AppliedEffect): void;
} & (
  | { readonly type: "clip" }
  | { readonly type: "mask"; readonly invert: boolean }
  | { readonly type: "flash"; readonly color: string; readonly amount: number }
  | { readonly type: "blend"; readonly mode: BlendMode }
  | { readonly type: "darkness"; readonly ambient: string }
  | {
      readonly type: "filter" | "picture-filter";
      readonly name: string;
      readonly settings: FilterSettings;
    }
);

/** An effect at its place in a scene. The marks that it applies to all share this object. */
export interface AppliedEffect {
  /** What is done. */
  readonly effect: Effect;
  /** The marks of a clip or a mask, or the lights and walls of darkness. */
  readonly stencil: readonly Mark[];
  /** The effect that this one is in. */
  readonly outer: AppliedEffect | undefined;
}

/** Paints marks, and the effects that they are in. */
export interface RunPainter {
  paintMark(mark: Mark): void;
  paintEffect(marks: readonly Mark[], applied: AppliedEffect): void;
}

/** Goes through marks that are all `within` an effect. Those that share a further one go together. */
export function paintRuns(
  painter: RunPainter,
  marks: readonly Mark[],
  within: AppliedEffect | undefined,
): void {
  for (let at = 0; at < marks.length; ) {
    const start = at++;
    const applied = effectInside(within, marks[start]);
    if (applied) {
      while (effectInside(within, marks[at]) === applied) at++;
      painter.paintEffect(marks.slice(start, at), applied);
    } else painter.paintMark(marks[start] as Mark);
  }
}

/** The outermost of a mark's effects that is inside another. */
function effectInside(
  within: AppliedEffect | undefined,
  mark: Mark | undefined,
): AppliedEffect | undefined {
  let applied = mark?.effect;
  if (applied === within) return undefined;
  while (applied && applied.outer !== within) applied = applied.outer;
  return applied;
}
