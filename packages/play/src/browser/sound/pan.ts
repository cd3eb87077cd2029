import { clamp, type Point, type Scene, type Viewer } from "@cosmic/core";

/** Short of 1, since a sound in one ear alone is unpleasant in headphones. */
const WIDEST_PAN = 0.8;

/** Where between the ears a place on the map is heard, from -1 on the left to 1 on the right. */
export function panIn(scene: Scene | undefined, viewer: Viewer, at: Point | undefined): number {
  const field = scene?.field;
  // On a split screen, a place is on no one side.
  if (!at || !field || (scene.panes && scene.marks.length === 0)) return 0;
  const across = (viewer.toScreen(at).x - field.x) / field.width;
  return WIDEST_PAN * clamp(2 * across - 1 || 0, -1, 1);
}
