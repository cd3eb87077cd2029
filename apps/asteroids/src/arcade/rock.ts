import {
  Burst,
  type Drawing,
  type Point,
  place,
  polar,
  type Step,
  type Validators,
  type View,
} from "@cosmic/core";
import * as v from "valibot";
import { COLORS } from "../art/colors.ts";
import { rockSet } from "../art/rocks.ts";
import { sounds } from "../sounds.ts";
import { Piece } from "./piece.ts";

const SPEED = 100;
const SIZES = {
  large: { radius: 48, points: 20, bang: sounds.bangLarge, splitsInto: "medium" },
  medium: { radius: 24, points: 50, bang: sounds.bangMedium, splitsInto: "small" },
  small: { radius: 12, points: 100, bang: sounds.bangSmall, splitsInto: undefined },
} as const;

const LOOKS = {
  large: rockSet(SIZES.large.radius, 14, COLORS.large),
  medium: rockSet(SIZES.medium.radius, 11, COLORS.medium),
  small: rockSet(SIZES.small.radius, 9, COLORS.small),
};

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
    step.add(new Rock(size), { position, velocity });
  }

  override get points(): number {
    return SIZES[this.size].points;
  }

  protected override shatter(step: Step): void {
    const { radius, bang, splitsInto } = SIZES[this.size];
    const color = COLORS[this.size];
    step.add(new Burst(this), {
      color,
      count: 14 + radius / 2,
      reach: 50 + 1.8 * radius,
      size: 2.6,
    });
    step.play(bang, this);
    if (!splitsInto) return;
    Rock.launch(step, splitsInto, this);
    Rock.launch(step, splitsInto, this);
  }

  /** It touches as a circle, so its outline and its tumbling are only art, chosen by its id. */
  override draw({ time }: View): Drawing {
    const looks = LOOKS[this.size];
    const spin = ((37 * this.id) % 101) - 50;
    return place(looks[this.id % looks.length], { angle: 97 * this.id + spin * time });
  }
}
