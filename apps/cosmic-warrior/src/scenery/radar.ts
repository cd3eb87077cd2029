import {
  box,
  circle,
  type Drawing,
  Flyer,
  hud,
  type Point,
  place,
  polygon,
  type Vector,
  type View,
  vector,
} from "@cosmic/core";
import { asteroidColor } from "../look/asteroid.ts";
import { COLORS, eyeOf, playerColor } from "../look/pen.ts";
import { Asteroid } from "../rules/asteroid.ts";
import { Spaceship } from "../rules/spaceship.ts";

const SIZE = { width: 190, height: 140 };
const MARGIN = 12;
const ARROW = [vector(7, 0), vector(-5, 6), vector(-5, -6)];
/** How many of the nearest asteroids out of sight get an arrow. */
const ARROWS = 5;

/** For a map too large to show at once: the whole of it in a corner, and arrows at the edges. */
export class Radar extends Flyer {
  override draw(view: View): Drawing {
    const eye = eyeOf(view);
    return hud([arrows(eye, view), overview(eye, view)]);
  }
}

/** It is centred where the camera is, since a map that wraps has no middle of its own. */
function overview(eye: Point, view: View): Drawing {
  const { space, field, sight } = view;
  const scale = Math.min(SIZE.width / space.width, SIZE.height / space.height);
  const [width, height] = [space.width * scale, space.height * scale];
  const spot = (body: Point): Point => {
    const { x, y } = space.offset(eye, body);
    return { x: x * scale, y: y * scale };
  };
  const shown = box(Math.min(sight.width * scale, width), Math.min(sight.height * scale, height), {
    stroke: COLORS.rule,
    lineWidth: 1,
  });
  const parts = [
    box(width + 8, height + 8, { fill: "#0a1226", stroke: "#3d5590", lineWidth: 1, alpha: 0.85 }),
    shown,
    view.every(Asteroid).map((asteroid) => {
      const { radius } = asteroid;
      return place(circle(1.5 + radius / 16, { fill: asteroidColor(radius) }), spot(asteroid));
    }),
    view.every(Spaceship).map((ship) => {
      const marker = polygon(ARROW, { fill: playerColor(ship.player) });
      return place(marker, { ...spot(ship), angle: ship.angle, scale: 0.7 });
    }),
  ];
  const x = field.x + field.width - MARGIN - width / 2;
  return place(parts, { x, y: field.y + field.height - MARGIN - height / 2 });
}

function arrows(eye: Point, view: View): Drawing {
  const { space, field, zoom } = view;
  const [halfWidth, halfHeight] = [field.width / 2, field.height / 2];
  const beyond = ({ x, y }: Vector, inset: number): number =>
    Math.max(Math.abs(x) / (halfWidth - inset), Math.abs(y) / (halfHeight - inset));
  const marks = view
    .every(Asteroid)
    .map((asteroid) => ({ radius: asteroid.radius, way: space.offset(eye, asteroid).times(zoom) }))
    .filter(({ radius, way }) => beyond(way, -radius * zoom) > 1)
    .sort((a, b) => a.way.length - b.way.length)
    .slice(0, ARROWS)
    .map(({ radius, way }) => {
      const distance = beyond(way, MARGIN);
      const { x, y } = way.times(1 / distance);
      const alpha = Math.max(0.35, 2 - distance);
      return place(polygon(ARROW, { fill: asteroidColor(radius) }), {
        x,
        y,
        angle: way.angle,
        alpha,
      });
    });
  return place(marks, { x: field.x + halfWidth, y: field.y + halfHeight });
}
