import {
  box,
  circle,
  type Drawing,
  Flyer,
  hud,
  type Point,
  place,
  Random,
  type View,
  wrap,
} from "@cosmic/core";
import { COLORS, eyeOf } from "../look/pen.ts";

/** Few and faint, since in a terminal a star is as large as a bullet. */
const STARS = 50;
const STAR = circle(1, { fill: "#b9cdff" });
/** Stars slide by more slowly than the map does, and so look far away. */
const PARALLAX = 0.5;

/** The stars, and the edge of the picture. */
export class Sky extends Flyer {
  override draw(view: View): Drawing {
    const { field, sight, zoom } = view;
    const slide = slideOf(eyeOf(view), view);
    const random = new Random(1);
    const stars = Array.from({ length: STARS }, () => {
      const x = sight.x + wrap(random.between(0, 1) - slide.x, 1) * sight.width;
      const y = sight.y + wrap(random.between(0, 1) - slide.y, 1) * sight.height;
      const size = random.between(0.9, 1.6);
      return place(STAR, { x, y, scale: size / zoom, alpha: 0.18 * size, layer: -1 });
    });
    const edge = box(field.width - 1, field.height - 1, { stroke: COLORS.rule, lineWidth: 1 });
    return [stars, hud(edge, { x: field.x + field.width / 2, y: field.y + field.height / 2 })];
  }
}

/** In screenfuls: a whole number of them for a lap of the map, so that a seam does not jolt the sky. */
function slideOf(eye: Point, { space, field, zoom }: View): Point {
  const laps = (size: number, shown: number): number =>
    Math.ceil((PARALLAX * size * zoom) / shown - 0.5);
  return {
    x: (eye.x / space.width) * Math.max(1, laps(space.width, field.width)),
    y: (eye.y / space.height) * Math.max(1, laps(space.height, field.height)),
  };
}
