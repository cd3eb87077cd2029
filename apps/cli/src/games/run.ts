import { autopilotInputs, type Game, loadWorld, Recorder, World } from "@cosmic/core";
import { readTextFile } from "@cosmic/state/node";
import { guardFiles } from "../files/guard.ts";
import { inFile } from "../files/in-file.ts";
import { writeOutputs } from "../files/outputs.ts";
import type { SetupOptions } from "../options.ts";
import { filesOf, findGame } from "./catalog.ts";
import { pictureOf } from "./picture.ts";
import { setupOf } from "./setup.ts";
import { printSummary } from "./summary.ts";

interface Options extends SetupOptions {
  readonly seed: number;
  readonly steps: number;
  readonly load?: string;
  readonly save?: string;
  readonly record?: string;
  readonly svg?: string;
  readonly json?: boolean;
}

/** `cosmic run`. A game with no autopilot runs with its controls at rest. */
export async function run(name: string, options: Options): Promise<void> {
  const { save, record, svg } = options;
  const game = await findGame(name);
  await guardFiles({
    reads: [filesOf(name, game), { save: options.load }],
    writes: { save, replay: record, picture: svg },
  });
  const world = await begin(game, options);
  const recorder = record === undefined ? undefined : new Recorder(world);
  try {
    fly(world, recorder ?? world, options.steps);
  } finally {
    // If the game throws, the replay up to there is the way to see why.
    if (recorder) await writeOutputs([record, () => recorder.save()]);
  }
  await writeOutputs([save, () => world.save()], [svg, () => pictureOf(world)]);
  printSummary(world, options.json);
}

async function begin(game: Game, options: Options): Promise<World> {
  const { load, seed } = options;
  if (load === undefined) return World.start(game, { seed, setup: setupOf(game, options) });
  const text = await readTextFile(load);
  return inFile(load, () => loadWorld(game, text));
}

function fly(world: World, stepper: Pick<World, "step">, steps: number): void {
  for (let step = 0; step < steps && !world.ending; step++) {
    stepper.step(...autopilotInputs(world));
  }
}
