import { defineGame, Flyer, type Step, torus, World } from "@cosmic/core";
import { Firefly, MOTES, Mote, Pebble, Seed, Spark, tally } from "./motes.ts";
import type { Circle, Frame, Workload } from "./workload.ts";

/** Cosmic's entry in the race, through the public API alone. */
export function setup({ workload, side, circles, churn }: Workload): Frame {
  const ids: number[] = [];

  function addMote(step: Step, index: number, from: Omit<Circle, "r">, radius: number): void {
    const mote = new (MOTES[index % MOTES.length] ?? Spark)();
    ids[index] = step.add(mote.launch(from, radius)).id;
  }

  /** Replaces motes after they have moved, so that the newcomers meet the same neighbours. */
  class Reaper extends Flyer {
    override beginInteractions(step: Step): void {
      churn((index) => {
        const old = step.find(Mote, ids[index] ?? 0) as Mote;
        step.remove(old);
        addMote(step, index, old, old.radius);
      });
    }
  }

  const world = World.start(
    defineGame({
      name: "yardstick",
      space: torus(side, side),
      kinds: { Spark, Pebble, Firefly, Seed, Reaper },
      start(step) {
        if (workload === "churn") step.add(new Reaper());
        for (const [index, circle] of circles.entries()) addMote(step, index, circle, circle.r);
      },
    }),
  );

  return () => {
    tally.hits = 0;
    world.step();
    return tally.hits;
  };
}
