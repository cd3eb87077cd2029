import {
  Body,
  defineGame,
  type Encounter,
  type Game,
  loadWorld,
  polar,
  type Step,
  torus,
  World,
} from "@cosmic/core";
import { msEach } from "../timing.ts";

class Plain extends Body {
  override interact(step: Encounter): void {
    step.onContact(this, Plain, () => {});
  }
}

class Mayfly extends Plain {
  override tick(step: Step): void {
    if (!step.random.chance(0.05)) return;
    step.remove(this);
    release(step, new Mayfly());
  }
}

function release(step: Step, body: Body): void {
  const { random, space } = step;
  const position = { x: random.between(0, space.width), y: random.between(0, space.height) };
  const velocity = polar(random.angle(), 100);
  step.add(body, { position, velocity, angle: random.angle(), radius: random.between(2, 8) });
}

function crowd(Kind: new () => Body, count: number): Game {
  return defineGame({
    name: "crowd",
    space: torus(40 * Math.sqrt(count), 40 * Math.sqrt(count)),
    kinds: { Kind },
    start(step) {
      for (let made = 0; made < count; made++) release(step, new Kind());
    },
  });
}

/** Typed arrays live outside the heap, and are counted too. */
function bytesInUse(): number {
  if (!globalThis.gc) throw new Error("run node with --expose-gc");
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** Everything that a running world holds, its contact grid included. */
export function bytesPerBody(): number {
  const before = bytesInUse();
  const world = World.start(crowd(Plain, 100_000));
  while (world.steps < 5) world.step();
  return (bytesInUse() - before) / world.every(Plain).length;
}

/** Memory gained by each 250,000 of a million steps, in which 100 bodies live 20 steps each. */
export function bytesUnderChurn(): number[] {
  const before = bytesInUse();
  const world = World.start(crowd(Mayfly, 100));
  return [1, 2, 3, 4].map((quarter) => {
    while (world.steps < quarter * 250_000) world.step();
    return bytesInUse() - before;
  });
}

export function saving(count: number): { saveAndLoad: number; clone: number; hash: number } {
  const world = World.start(crowd(Plain, count));
  return {
    saveAndLoad: msEach(() => loadWorld(world.game, world.save())),
    clone: msEach(() => world.clone()),
    hash: msEach(() => world.hash()),
  };
}
