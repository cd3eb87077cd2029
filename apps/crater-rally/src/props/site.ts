import {
  Flyer,
  type Point,
  type Step,
  shortest,
  type Validators,
  Vector,
  vector,
} from "@cosmic/core";
import * as v from "valibot";
import { CRATE, DRUM, PANE, SPAR } from "../art/props.ts";
import { Buggy } from "../buggy/buggy.ts";
import { Bolt, Crate, Drum, Pane, Prop, Spar } from "./breakables.ts";

/** Stands a prop on the middle of its foot. */
function stand<P extends Prop>(step: Step, prop: P, foot: Point, height: number): P {
  prop.position = vector(foot.x, foot.y - height / 2);
  return step.add(prop);
}

/** Crates in columns of these heights. */
function columns(step: Step, { x, y }: Point, heights: number[]): Prop[] {
  return heights.flatMap((height, column) =>
    Array.from({ length: height }, (_, row) =>
      stand(step, new Crate(), vector(x + column * (CRATE + 1), y - row * CRATE), CRATE),
    ),
  );
}

const LAYOUTS = {
  pyramid: (step, { x, y }) =>
    [3, 2, 1].flatMap((count, row) =>
      columns(step, vector(x + (row * CRATE) / 2, y - row * CRATE), Array(count).fill(1)),
    ),
  tower: (step, foot) => columns(step, foot, [5, 3]),
  glass: (step, { x, y }) =>
    [0, 70, 140].map((across) => stand(step, new Pane(), vector(x + across, y), PANE.height)),
  depot: (step, foot) => [
    stand(step, new Drum(), foot, DRUM.height),
    ...columns(step, vector(foot.x + 40, foot.y), [2, 1]),
  ],
  mast(step, { x, y }) {
    let below: Spar | undefined;
    return [0, 1, 2].map((level) => {
      const foot = vector(x, y - level * SPAR.height);
      const spar = stand(step, new Spar(), foot, SPAR.height);
      spar.isTop = level === 2;
      step.add(new Bolt()).join(step, below ?? foot, spar, foot);
      below = spar;
      return spar;
    });
  },
} satisfies Record<string, (step: Step, foot: Point) => Prop[]>;

export type Layout = keyof typeof LAYOUTS;

/** No camera shows the road this far from its buggy. */
const OUT_OF_SIGHT = 1100;

/** A place for props. Once the buggies have gone by, it sets them up again for the next lap. */
export class Site extends Flyer {
  static validators: Validators = { layout: v.picklist(Object.keys(LAYOUTS)) };
  layout: Layout = "pyramid";
  foot = new Vector();
  props: number[] = [];
  isVisited = false;

  build(step: Step): void {
    for (const id of this.props) {
      const prop = step.find(Prop, id);
      if (prop) step.remove(prop);
    }
    this.props = LAYOUTS[this.layout](step, this.foot).map(({ id }) => id);
    this.isVisited = false;
  }

  override tick(step: Step): void {
    let nearest = Infinity;
    for (const { x } of step.every(Buggy)) {
      nearest = Math.min(nearest, Math.abs(shortest(x - this.foot.x, step.space.width)));
    }
    if (nearest < 100) this.isVisited = true;
    else if (this.isVisited && nearest > OUT_OF_SIGHT) this.build(step);
  }
}
