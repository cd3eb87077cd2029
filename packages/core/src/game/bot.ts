import type { Drawing } from "@cosmic/render";
import type { Controls, Input } from "../input/controls.ts";
import type { World } from "../world/world.ts";
import { observationOf } from "./observation.ts";

/** A bot as an object, which may remember things. */
interface Deciding<Seen, C extends Controls> {
  /** The next input. The game waits for a promise, so a slow bot can think in a worker. */
  decide(seen: Seen, player: number): Input<C> | Promise<Input<C>>;
  /** In a seat of a menu: its plans, drawn over the world. */
  draw?(): Drawing;
  /** In a seat of a menu: called when its game is left, to stop a worker or the like. */
  close?(): void;
}

/**
 * A computer player: a function, or an object with that function as `decide`. It is handed the
 * game's observation and its player's number, and gives that player's input for the next step.
 * Only an object with `sees: "world"` is handed the world in place of the observation.
 * @example
 * const steady: Bot<{ velocity: number }> = ({ velocity }) => ({ thrust: velocity < -9 ? 1 : 0 });
 * const turret: Bot = { sees: "world", decide: (world) => ({ fire: world.steps % 10 === 0 }) };
 */
export type Bot<
  Observation = unknown,
  C extends Controls = Controls,
  Setup extends object = object,
> =
  | Deciding<Observation, C>["decide"]
  | (Deciding<Observation, C> & { readonly sees?: "observation" })
  | (Deciding<World<C, Setup>, C> & { readonly sees: "world" });

const ASK_FOR_WORLD =
  'a bot is handed an observation, unless it is written as { sees: "world", decide }';

/** Read from an observation, these would be `undefined`, and the bot would play badly in silence. */
const WORLD_ONLY = ["steps", "time", "space", "setup", "game", "simulation"];

/**
 * Hands a bot what it sees, and gives its input for the next step.
 * @example world.step(await askBot(steady, world, 0));
 */
export function askBot<C extends Controls, Setup extends object>(
  bot: NoInfer<Bot<unknown, C, Setup>>,
  world: World<C, Setup>,
  player: number,
): Input<C> | Promise<Input<C>> {
  if (seesWorld(bot)) return bot.decide(world, player);
  // A copy through JSON is what a program gets, and leads back to nothing in the world.
  const observation = JSON.parse(JSON.stringify(observationOf(world, player) ?? null));
  return decideFrom(observation, bot, player);
}

/** Whether a bot has asked for the world. Every route to a seat decides by this. */
export function seesWorld<C extends Controls, Setup extends object>(
  bot: Bot<unknown, C, Setup>,
): bot is Extract<Bot<unknown, C, Setup>, { sees: "world" }> {
  const sees = typeof bot === "function" ? undefined : bot.sees;
  if (sees === undefined || sees === "observation" || sees === "world") return sees === "world";
  throw new TypeError(`sees: expected "observation" or "world", found ${JSON.stringify(sees)}`);
}

/** Asks a bot about an observation of its own. One that takes it for a world is told the cure. */
export function decideFrom<C extends Controls>(
  observation: unknown,
  bot: Deciding<unknown, C> | Deciding<unknown, C>["decide"],
  player: number,
): Input<C> | Promise<Input<C>> {
  refuseWorldReads(observation);
  try {
    const input =
      typeof bot === "function" ? bot(observation, player) : bot.decide(observation, player);
    return input instanceof Promise ? input.catch(explain) : input;
  } catch (error) {
    return explain(error);
  }
}

/** Makes it an error to read what only a world has. */
export function refuseWorldReads(observation: unknown): void {
  if (typeof observation !== "object" || observation === null) return;
  for (const name of WORLD_ONLY.filter((name) => !(name in observation))) {
    Object.defineProperty(observation, name, {
      get() {
        throw new TypeError(`the observation has no "${name}"; ${ASK_FOR_WORLD}`);
      },
      set(value) {
        Object.defineProperty(observation, name, { value, writable: true, enumerable: true });
      },
      configurable: true,
    });
  }
}

function explain(error: unknown): never {
  if (!(error instanceof TypeError && error.message.includes("is not a function"))) throw error;
  throw new TypeError(`${error.message}; ${ASK_FOR_WORLD}`, { cause: error });
}
