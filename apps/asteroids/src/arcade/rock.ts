import { Burst, type Drawing, type Point, polar, type Step, type Validators } from "@cosmic/core";
import * as v from "valibot";
import { COLORS } from "../art/colors.ts";
import { arcadeRock } from "../art/rocks.ts";
import { sounds } from "../sounds.ts";
import { Piece } from "./piece.ts";

const SPEED = 100;
const SIZES = {
  large: { radius: 48, points: 20, bang: sounds.bangLarge, splitsInto: "medium" },
  medium: { radius: 24, points: 50, bang: sounds.bangMedium, splitsInto: "small" },
  small: { radius: 12, points: 100, bang: sounds.bangSmall, splitsInto: undefined },
} as const;

export type RockSize = keyof typeof SIZES;

export class Rock extends Piece {
  static validators: Validators = { size: v.picklist(Object.keys(SIZES)) };

  size: RockSize;

  constructor(size: RockSize = "large") {
    super();
    this.size = size;
    this.radius = SIZES[size].radius;
  }

  /** Adds a rock that is heading anywhere. */
  static launch(step: Step, size: RockSize, position: Point): void {
    const velocity = polar(step.random.angle(), SPEED);
    step.add(new Rock(size), { position, velocity, spin: step.random.between(-50, 50) });
  }

  override get points(): number {
    return SIZES[this.size].points;
  }

  protected override shatter(step: Step): void {
    const { radius, bang, splitsInto } = SIZES[this.size];
    const color = COLORS[this.size];
    step.add(new Burst(this), { color, count: 10 + radius / 2, reach: 40 + 1.6 * radius });
    step.play(bang, this);
    if (!splitsInto) return;
    Rock.launch(step, splitsInto, this);
    Rock.launch(step, splitsInto, this);
  }

  override draw(): Drawing {
    return arcadeRock(this.id, this.radius, COLORS[this.size]);
  }
}
