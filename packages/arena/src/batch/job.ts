import { type Bot, type Game, Recorder, World } from "@cosmic/core";
import { messageOf } from "@cosmic/core/internal";
import type { Entrant } from "../bots/entrant.ts";
import { ForfeitError, NO_FAULTS } from "../bots/faults.ts";
import { Seat } from "../bots/seat.ts";
import type { GameSource } from "../modules/import-game.ts";
import { withRivals } from "../rivals.ts";
import { plain } from "../words.ts";
import type { BatchMap, GameResult } from "./batch.ts";

/** One game of a batch, to be played. */
export interface Job {
  readonly name: string;
  readonly bot: Entrant | Bot;
  readonly source: GameSource | undefined;
  readonly map: BatchMap;
  readonly seed: number;
  readonly maxSteps: number;
  readonly timeLimit: number | undefined;
  readonly allowWorld: boolean | undefined;
  readonly isRecorded: boolean;
}

export interface Report {
  readonly result: GameResult;
  readonly replay?: string | undefined;
}

/** Plays a job. Whatever the game's own code throws, at any point, goes into the result. */
export async function playJob(
  game: Game,
  job: Job,
  print: (text: string) => void,
): Promise<Report> {
  let world: World;
  let recorder: Recorder | undefined;
  try {
    world = World.start(game, { seed: job.seed, setup: job.map.setup });
    recorder = job.isRecorded ? new Recorder(world) : undefined;
  } catch (error) {
    return failure(job, error);
  }
  const errors: unknown[] = [];
  const attempt = <Value>(work: () => Value): Value | undefined => {
    try {
      return work();
    } catch (error) {
      errors.push(error);
      return undefined;
    }
  };
  const { timeLimit, allowWorld, source } = job;
  const seat = new Seat(job.bot, world, { timeLimit, allowWorld, game: source, print });
  await playOut(seat, world, recorder ?? world, job.maxSteps).catch((error) => {
    if (!(error instanceof ForfeitError)) errors.push(error);
  });
  await seat.close();
  const score = attempt(() => scoreOf(world)) ?? 0;
  const replay = attempt(() => recorder?.save());
  const hash = errors.length > 0 ? undefined : attempt(() => world.hash());
  const result: GameResult = {
    ...unplayed(job),
    score: seat.faults.forfeit ? Math.min(score, 0) : score,
    outcome: world.ending?.outcome ?? null,
    steps: world.steps,
    hash: hash ?? null,
    ...seat.faults,
    error: errors.length > 0 ? oneLineOf(errors[0]) : null,
    thinkingTime: seat.thinkingTime,
  };
  return { result, replay };
}

/** The report of a job that could not start, or that failed outside its steps. */
export function failure(job: Job, error: unknown): Report {
  return { result: { ...unplayed(job), error: oneLineOf(error) } };
}

async function playOut(
  seat: Seat,
  world: World,
  stepper: Pick<World, "step">,
  maxSteps: number,
): Promise<void> {
  while (!world.ending && world.steps < maxSteps) {
    stepper.step(...withRivals(world, 0, await seat.decide()));
  }
}

/** A score that is not a number would spoil its bot's total, and the order of the whole table. */
function scoreOf(world: World): number {
  const score = world.score();
  if (Number.isFinite(score)) return score;
  throw new Error(`score: expected a finite number, found ${score}`);
}

function oneLineOf(error: unknown): string {
  return plain(messageOf(error)) || "an error with no message";
}

function unplayed({ name, map, seed }: Job): GameResult {
  return {
    ...{ bot: name, map: map.name, seed, score: 0, outcome: null, steps: 0, hash: null },
    ...NO_FAULTS,
    ...{ error: null, thinkingTime: 0, timestamp: new Date().toISOString() },
  };
}
