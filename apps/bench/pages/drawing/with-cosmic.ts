import { Body, circle, defineGame, polygon, type Shape, torus, Viewer, World } from "@cosmic/core";
import { pixiRenderer } from "@cosmic/pixi";
import { COLOR, RADIUS, SIDE, starts, TRIANGLE } from "./shapes.ts";

class Dot extends Body {
  override draw(): Shape {
    return circle(RADIUS, { stroke: COLOR, lineWidth: 1 });
  }
}

class Dart extends Body {
  override draw(): Shape {
    return polygon(TRIANGLE, { stroke: COLOR, lineWidth: 1 });
  }
}

/** A whole frame as a host runs it: step, interpolate, copy at the seams and paint. */
export async function withCosmic(parent: HTMLElement): Promise<() => void> {
  const world = World.start(
    defineGame({
      name: "shapes",
      space: torus(SIDE, SIDE),
      kinds: { Dot, Dart },
      start(step) {
        for (const { round, ...pose } of starts()) step.add(round ? new Dot() : new Dart(), pose);
      },
    }),
  );
  const viewer = new Viewer();
  const renderer = await pixiRenderer(parent);
  return () => {
    viewer.remember(world);
    world.step();
    renderer.render(viewer.scene(world, { blend: 0.5 }));
  };
}
