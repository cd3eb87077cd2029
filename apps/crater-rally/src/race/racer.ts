import { type Census, Flyer, type Step, shortest, vector } from "@cosmic/core";
import { Buggy } from "../buggy/buggy.ts";
import { Marshal } from "../buggy/marshal.ts";
import type { Ground } from "../ground.ts";
import { START_LINE } from "../tracks/tracks.ts";

/** One seat's progress in this race, and its points in the cup. It outlasts its buggies. */
export class Racer extends Flyer {
  player = 0;
  points = 0;
  /** What the last race added to them. */
  gained = 0;
  /** The hundredths of a second by which it has beaten the time limits: a time trial's score. */
  spare = 0;
  /** The id of its buggy, or 0 while the seat is empty. */
  buggy = 0;
  /** How far past the starting line it has come, over all its laps. */
  distance = 0;
  /** The laps that it has completed. */
  laps = 0;
  /** When it began this lap, and when it finished, on the race's clock. */
  lapBegan = 0;
  finishedAt = Infinity;
  lastLapSeconds = 0;

  get hasFinished(): boolean {
    return this.finishedAt < Infinity;
  }

  /** Gives it a buggy, this far from the starting line: on the grid, or dropped in on the move. */
  join(step: Step, ground: Ground, distance: number, isLate: boolean): void {
    const x = START_LINE + distance;
    const position = step.space.wrap(vector(x, ground.roadAt(x) - (isLate ? 80 : 27)));
    const { player } = this;
    const buggy = Buggy.build(step, { player, position, vx: isLate ? 400 : 0, isGhost: isLate });
    buggy.isParked = !isLate;
    step.add(new Marshal(), { buggy: buggy.id });
    this.buggy = buggy.id;
    this.distance = distance;
    this.laps = Math.max(Math.floor(distance / ground.length), 0);
    this.finishedAt = Infinity;
    this.gained = this.lapBegan = this.lastLapSeconds = 0;
  }

  /** Takes its buggy away. Whoever has the seat next starts with no points. */
  leave(step: Step, buggy: Buggy): void {
    for (const part of buggy.parts(step)) step.remove(part);
    this.buggy = this.points = 0;
  }

  /** Adds up its travel, which the seam does not interrupt. */
  follow(buggy: Buggy, { width }: Census["space"]): void {
    this.distance += shortest(buggy.x - START_LINE - this.distance, width);
  }
}

/** Those in the race, with the leader first. */
export function runningOrder(census: Census): Racer[] {
  const racers = census.every(Racer).filter(({ buggy }) => buggy > 0);
  return racers.sort(
    (one, other) => one.finishedAt - other.finishedAt || other.distance - one.distance,
  );
}

/** The same, by points. The latest race settles a tie. */
export function standings(census: Census): Racer[] {
  return runningOrder(census).sort((one, other) => other.points - one.points);
}
