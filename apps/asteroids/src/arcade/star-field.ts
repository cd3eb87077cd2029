import { circle, type Drawing, Flyer, place, Random, sinDeg, type View } from "@cosmic/core";
import { COLORS } from "../art/colors.ts";
import { frame } from "../art/panels.ts";

const STARS = 80;
const star = circle(1.5, { fill: COLORS.star, layer: -1 });

/** The sky. It is the same in every game, so it has no state and costs a step nothing. */
export class StarField extends Flyer {
  override draw(view: View): Drawing {
    const random = new Random(1979);
    const stars = Array.from({ length: STARS }, () => {
      const nearness = random.between(0, 1) * random.between(0, 1);
      const twinkle = sinDeg(random.angle() + view.time * random.between(40, 160));
      return place(star, {
        x: random.between(0, view.space.width),
        y: random.between(0, view.space.height),
        scale: 0.7 + 0.8 * nearness,
        alpha: (0.3 + 0.7 * nearness) * (0.8 + 0.2 * twinkle),
      });
    });
    return [stars, frame(view)];
  }
}
