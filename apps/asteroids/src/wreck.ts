import {
  type Body,
  Burst,
  circle,
  type Drawing,
  ease,
  Flyer,
  line,
  place,
  polar,
  Random,
  type Step,
  Timer,
  type View,
  vector,
} from "@cosmic/core";
import { COLORS } from "./art/colors.ts";
import { sounds } from "./sounds.ts";

const FRAGMENTS = 7;

/** The spinning fragments of a ship or saucer. They touch nothing, so they are only drawn. */
export class Wreck extends Flyer {
  position = vector(0, 0);
  drift = vector(0, 0);
  color = COLORS.ship;
  life = new Timer(2);

  override tick(step: Step): void {
    if (this.life.rings(step.dt)) step.remove(this);
  }

  override draw({ blend, dt, afterEnd }: View): Drawing {
    const { seconds, left } = this.life;
    const age = seconds - left - (1 - blend) * dt + afterEnd;
    const random = new Random(this.id);
    const style = { stroke: this.color, lineWidth: 2.5, glow: 7 };
    const fragments = Array.from({ length: FRAGMENTS }, (_, fragment) => {
      const half = random.integer(4, 11);
      const heading = ((fragment + random.between(0, 1)) * 360) / FRAGMENTS;
      const flight = polar(heading, 6 + age * random.between(25, 70)).plus(this.drift.times(age));
      return place(line([vector(-half, 0), vector(half, 0)], style), {
        ...flight.plus(this.position),
        angle: heading + 90 + age * random.between(-360, 360),
        alpha: Math.min(seconds - age, 1),
      });
    });
    const blast = ease("out", age / 0.5);
    const shockWave = place(circle(110, style), {
      ...this.position,
      scale: blast,
      alpha: 1 - blast,
    });
    return [shockWave, fragments];
  }
}

/** Blows up a ship or a saucer. */
export function explode(step: Step, body: Body, color: string): void {
  step.add(new Wreck(), { position: body.position, drift: body.velocity.times(0.25), color });
  step.add(new Burst(body), { color: COLORS.flame, count: 36, reach: 130, seconds: 1, size: 2.5 });
  step.play(sounds.bangLarge, body);
}
