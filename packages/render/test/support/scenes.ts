import type { Mark, Scene, Shape } from "@cosmic/render";

export function mark(shape: Shape, x: number, y: number, pose: Partial<Mark> = {}): Mark {
  return { shape, x, y, angle: 0, scale: 1, alpha: 1, layer: 0, ...pose };
}

/** On a terminal of 80 by 24, one unit of this scene is one braille dot. */
export function sceneOf(marks: Mark[], rest: Partial<Scene> = {}): Scene {
  const [width, height] = [160, 96];
  return {
    width,
    height,
    background: "#000",
    field: { x: 0, y: 0, width, height },
    marks,
    hud: [],
    ...rest,
  };
}
