import { clamp } from "@cosmic/math";

/** How motion is spread over its time. `back` overshoots a little; `bounce` lands like a ball. */
export type Easing = "linear" | "in" | "out" | "inOut" | "back" | "bounce";

/**
 * How far along a motion is, from 0 to 1, at a fraction `t` of its time.
 * @example lerp(2, 1, ease("out", timer.progress))
 */
export function ease(easing: Easing, t: number): number {
  const done = clamp(t, 0, 1);
  const left = 1 - done;
  switch (easing) {
    case "linear":
      return done;
    case "in":
      return done * done;
    case "out":
      return 1 - left * left;
    case "inOut":
      return done * done * (3 - 2 * done);
    case "back":
      return 1 - left * left * (1 - 3 * done);
    case "bounce":
      return bounce(done);
  }
}

/** A fall, then two hops, each half as long and a quarter as high as the one before. */
function bounce(t: number): number {
  const falls = t * 2.5;
  if (falls < 1) return falls * falls;
  const [landed, next] = falls < 2 ? [1, 2] : [2, 2.5];
  return 1 - (falls - landed) * (next - falls);
}
