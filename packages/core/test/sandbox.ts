import { Body, defineGame, torus, World } from "@cosmic/core";

export class Ball extends Body {
  radius = 10;
}

/** A world with the given classes and opening cast, on a 800 by 600 torus unless told otherwise. */
export function sandbox(kinds, start, options = {}) {
  return World.start(
    defineGame({
      name: "sandbox",
      space: torus(800, 600),
      kinds: { Ball, ...kinds },
      start,
      ...options,
    }),
  );
}
