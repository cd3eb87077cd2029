import { circle, type Drawing, Flyer, place, type Step, type View } from "@cosmic/core";
import { COLORS } from "../art/colors.ts";
import { frame } from "../art/panels.ts";

const BRIGHTEST = 255;
const spark = circle(1.4, { fill: COLORS.star, layer: -1 });

export class Star {
  x = 0;
  y = 0;
  brightness = 0;

  /** Ignores a brightness outside 0 to 255. */
  shine(brightness: number): void {
    if (brightness >= 0 && brightness <= BRIGHTEST) this.brightness = brightness;
  }
}

/** Twenty stars that stay put and twinkle. */
export class Stars extends Flyer {
  stars = [new Star()];

  static scatter(step: Step): void {
    const { random, space } = step;
    const stars = Array.from({ length: 20 }, () =>
      Object.assign(new Star(), {
        x: random.between(0, space.width),
        y: random.between(0, space.height),
        brightness: random.integer(0, BRIGHTEST),
      }),
    );
    step.add(new Stars(), { stars });
  }

  override tick({ random }: Step): void {
    for (const star of this.stars) star.shine(star.brightness + 10 * random.integer(-1, 1));
  }

  override draw(view: View): Drawing {
    return [
      this.stars.map(({ x, y, brightness }) =>
        place(spark, { x, y, alpha: brightness / BRIGHTEST }),
      ),
      frame(view),
    ];
  }
}
