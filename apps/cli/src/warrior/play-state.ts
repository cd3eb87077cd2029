import { setImmediate } from "node:timers/promises";
import { StateError } from "@cosmic/state";
import { readTextFile } from "@cosmic/state/node";
import {
  type Action,
  Engine,
  type Player,
  scriptedPlayer,
  type VariantName,
} from "@cosmic/warrior";
import { warriorEntrant } from "@cosmic/warrior/arena";
import { MAX_STATE_BYTES, VARIANTS } from "@cosmic/warrior/internal";
import { botFiles } from "../arena/bot-files.ts";
import { report } from "../console/errors.ts";
import { outliveClosedPipe } from "../console/pipes.ts";
import { guardFiles } from "../files/guard.ts";
import { writeOutputs } from "../files/outputs.ts";
import { readState } from "./read-state.ts";
import { Seats } from "./seats.ts";

interface Options {
  readonly commands?: string;
  readonly bot?: string;
  readonly rival?: string;
  readonly variant?: readonly string[];
  readonly timeLimit?: number;
  readonly allowWorld?: boolean;
  readonly trace?: boolean;
  readonly fuelFirst?: boolean;
  readonly export?: string;
  readonly record?: string;
}

type AsyncPlayer = Player<Action | Promise<Action>>;

/** Frames between pauses, in which a closed pipe or a signal can be noticed. */
const BREATHE_EVERY = 1000;

/** Plays a state file to its end, for `cosmic warrior run`. */
export async function playState(path: string, options: Options): Promise<void> {
  const names = [options.bot, options.rival];
  const entrants = names.flatMap((name) => (name === undefined ? [] : warriorEntrant(name)));
  await guardFiles({
    reads: [{ map: path, "list of commands": options.commands }, botFiles(entrants)],
    writes: { map: options.export, replay: options.record },
  });
  const variants = (options.variant ?? []).map(variantNamed);
  const state = await readState(path);
  if (options.rival !== undefined && !variants.includes("duel")) {
    throw new Error("--rival needs --variant duel");
  }
  const script = options.commands === undefined ? undefined : await readScript(options.commands);
  if (!script && options.bot === undefined) throw new Error("give --commands FILE or --bot NAME");

  const seats = new Seats(names);
  const engine = new Engine(state, breathing(script ?? { action: () => seats.decide(0) }), {
    ...options,
    variants,
    rival: options.rival === undefined ? undefined : () => seats.decide(1),
    record: options.record !== undefined,
    print: (line) => process.stdout.write(`${line}\n`),
  });
  // Refuse now a game that could not be exported, and not when it is over.
  if (options.export !== undefined && variants.length > 0) engine.exportState();
  if (options.export !== undefined || options.record !== undefined) outliveClosedPipe();

  try {
    await seats.start(engine.world, options);
    await play(engine);
  } finally {
    await seats.close();
  }
  await writeOutputs(
    [options.export, () => engine.exportState()],
    [options.record, () => engine.saveReplay()],
  );
}

async function play(engine: Engine): Promise<void> {
  try {
    const [score, rival] = (await engine.runGameAsync()).scores;
    process.stderr.write(`Final score: ${score}\n`);
    if (rival !== undefined) process.stderr.write(`Player 2: Final score: ${rival}\n`);
  } catch (error) {
    // Faulty commands must overwrite nothing, but a game that a bot forfeits is worth keeping.
    if (error instanceof StateError) throw error;
    report(error);
  }
}

function variantNamed(text: string): VariantName {
  const name = VARIANTS.find((known) => known === text.toLowerCase());
  if (!name) throw new Error(`unknown variant "${text}": choose from ${VARIANTS.join(", ")}`);
  return name;
}

async function readScript(path: string): Promise<AsyncPlayer> {
  return scriptedPlayer(await readTextFile(path, MAX_STATE_BYTES));
}

function breathing(player: AsyncPlayer): AsyncPlayer {
  let frames = 0;
  return {
    async action(...sight) {
      if (++frames % BREATHE_EVERY === 0) await setImmediate();
      return player.action(...sight);
    },
  };
}
