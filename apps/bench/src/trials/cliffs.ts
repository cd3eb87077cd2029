import {
  Body,
  defineGame,
  type Encounter,
  type Kind,
  polar,
  type Step,
  torus,
  World,
} from "@cosmic/core";
import { msEach } from "../timing.ts";

let contacts = 0;

/** A class that asks about one other. */
function seeking(quarry: () => Kind<Body>): new () => Body {
  return class extends Body {
    override interact(step: Encounter): void {
      step.onContact(this, quarry(), () => contacts++);
    }
  };
}

class Dust extends Body {}
const Mixer = seeking(() => Body);
const Broom = seeking(() => Dust);
const chain: (new () => Body)[] = Array.from({ length: 50 }, (_, at) =>
  seeking(() => chain[(at + 1) % 50] ?? Body),
);

interface Layout {
  /** The map's side, as a multiple of the crowd's. */
  readonly map?: number;
  add(step: Step, index: number, side: number): void;
}

function scatter(step: Step, body: Body, side: number, radius = step.random.between(2, 8)): void {
  const { random } = step;
  const [x, y] = [random.between(-side / 2, side / 2), random.between(-side / 2, side / 2)];
  // Slow, so that a crowd stays a crowd for as long as it is timed.
  step.add(body, { x, y, radius, velocity: polar(random.angle(), 0.1) });
}

/** The layouts that make a careless broad phase quadratic, and an easy one to compare with. */
export const LAYOUTS: Readonly<Record<string, Layout>> = {
  "evenly spread": { add: (step, _, side) => scatter(step, new Mixer(), side) },
  "in one corner of a map 1,000 times as wide": {
    map: 1000,
    add: (step, _, side) => scatter(step, new Mixer(), side),
  },
  "radii from 0.1 to 100": {
    add: (step, _, side) => scatter(step, new Mixer(), 2 * side, 10 ** step.random.between(-1, 2)),
    map: 2,
  },
  "50 kinds, each asking about one": {
    add: (step, index, side) => scatter(step, new (chain[index % 50] ?? Dust)(), side),
  },
  "a pile that ignores itself, round one that asks": {
    add: (step, index) => scatter(step, index === 0 ? new Broom() : new Dust(), 5),
  },
};

export function cliff(name: string, count: number): { ms: number; contacts: number } {
  const { map = 1, add } = LAYOUTS[name] as Layout;
  const side = 40 * Math.sqrt(count);
  const world = World.start(
    defineGame({
      name: "cliff",
      space: torus(map * side, map * side),
      kinds: { Dust, Mixer, Broom, ...Object.fromEntries(chain.entries()) },
      start(step) {
        for (let index = 0; index < count; index++) add(step, index, side);
      },
    }),
  );
  world.step();
  return { contacts, ms: msEach(() => world.step()) };
}
