import type { Step } from "@cosmic/core";
import { Dashboard } from "./dashboard.ts";
import { SaucerMissile, ShipMissile } from "./missiles.ts";
import { Rock } from "./rock.ts";
import { Saucer } from "./saucer.ts";
import { SaucerMaker } from "./saucer-maker.ts";
import { Scoreboard } from "./scoreboard.ts";
import { Ship } from "./ship.ts";
import { ShipMaker } from "./ship-maker.ts";
import { StarField } from "./star-field.ts";
import { Thumper } from "./thumper.ts";
import { WaveMaker } from "./wave-maker.ts";

export const arcadeKinds = {
  Dashboard,
  Rock,
  Saucer,
  SaucerMaker,
  SaucerMissile,
  Scoreboard,
  Ship,
  ShipMaker,
  ShipMissile,
  StarField,
  Thumper,
  WaveMaker,
};

export function startArcade(step: Step, players: number): void {
  step.add(new StarField());
  step.add(new Scoreboard(players));
  step.add(new WaveMaker());
  step.add(new SaucerMaker());
  step.add(new ShipMaker());
  step.add(new Thumper());
  step.add(new Dashboard());
}

/** The field with nobody in it, already busy. It never ends. */
export function startAttract(step: Step): void {
  step.add(new StarField());
  step.add(new WaveMaker(), { waves: 1 }).release(step);
  step.add(new SaucerMaker());
  for (const size of ["large", "medium", "medium", "medium", "small", "small"] as const) {
    const { random, space } = step;
    Rock.launch(step, size, {
      x: random.between(0, space.width),
      y: random.between(0, space.height),
    });
  }
}
