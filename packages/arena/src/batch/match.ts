import { type Game, Recorder, World } from "@cosmic/core";
import type { Entrant } from "../bots/entrant.ts";
import { ForfeitError } from "../bots/faults.ts";
import { Seat } from "../bots/seat.ts";
import { withRivals } from "../rivals.ts";
import { messageOf, plain } from "../words.ts";
import type { BatchMap, GameResult } from "./batch.ts";

/** One game of a batch. */
export interface Match {
  readonly bot: Entrant;
  readonly map: BatchMap;
  readonly seed: number;
  readonly maxSteps: number;
  readonly timeLimit: number | undefined;
  readonly isRecorded: boolean;
}

export interface Report {
  readonly result: GameResult;
  readonly replay: string | undefined;
}

export async function playMatch(
  game: Game,
  { bot, map, seed, maxSteps, timeLimit, isRecorded }: Match,
  print: (text: string) => void,
): Promise<Report> {
  const world = World.start(game, { seed, setup: map.setup });
  const recorder = isRecorded ? new Recorder(world) : undefined;
  const seat = new Seat(bot, world, { timeLimit, print });
  let hash: string | null = null;
  let error: string | null = null;
  try {
    await playOut(seat, world, recorder ?? world, maxSteps);
    hash = world.hash();
  } catch (thrown) {
    error = plain(messageOf(thrown));
  } finally {
    await seat.close();
  }
  const result: GameResult = {
    bot: bot.name,
    map: map.name,
    seed,
    score: seat.faults.forfeit ? Math.min(world.score(), 0) : world.score(),
    outcome: world.ending?.outcome ?? null,
    steps: world.steps,
    hash,
    ...seat.faults,
    error,
    thinkingTime: seat.thinkingTime,
    timestamp: new Date().toISOString(),
  };
  return { result, replay: recorder?.save() };
}

async function playOut(
  seat: Seat,
  world: World,
  stepper: Pick<World, "step">,
  maxSteps: number,
): Promise<void> {
  try {
    while (!world.ending && world.steps < maxSteps) {
      stepper.step(...withRivals(world, 0, await seat.decide()));
    }
  } catch (error) {
    if (!(error instanceof ForfeitError)) throw error;
  }
}
