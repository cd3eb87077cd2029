import { createInterface } from "node:readline";
import { type Controls, type Game, type Input, loadWorld } from "@cosmic/core";
import { assignedGame, isAssigned } from "../modules/assigned-game.ts";
import { compileThrough } from "../modules/compiler.ts";
import { importGame } from "../modules/import-game.ts";
import type { AsyncAutopilot } from "./entrant.ts";

/**
 * A bot that is shown only the game's observation, as a program in another language is.
 * @example export default ((sight) => ({ thrust: sight.velocity < -8 ? 1 : 0 })) satisfies Bot<Sight>;
 */
export type Bot<Observation = unknown, C extends Controls = Controls> = (
  observation: Observation,
) => Input<C> | Promise<Input<C>>;

/** What a seat sends. */
interface Question {
  readonly type: "start" | "move";
  readonly player: number;
  readonly observation: never;
  readonly save: string;
}

/**
 * Makes this process a bot's program: it speaks the JSON-lines protocol, and exits when its input
 * ends. Whatever else it writes to stdout, as with `console.log`, goes to stderr.
 * @param create Called once, when the game starts. A bot that declares two parameters is handed
 * `(world, player)`, and any other the observation.
 * @param game The game, for a bot that is handed the world.
 * @example await serveBot(() => () => ({ fire: true }));
 */
export async function serveBot<Observation>(
  create: () => Bot<Observation> | AsyncAutopilot | Promise<Bot<Observation> | AsyncAutopilot>,
  game?: Game,
): Promise<never> {
  const { stdin, stdout, stderr } = process;
  const write = stdout.write.bind(stdout);
  // Otherwise what a busy bot prints piles up in its memory, unseen, until it next yields.
  Object(stderr)._handle?.setBlocking?.(true);
  stdout.write = stderr.write.bind(stderr);
  shareSeatsCompiler();
  let move: (question: Question) => unknown = () => undefined;

  async function answerTo(question: Question): Promise<object> {
    if (question.type !== "start") return { action: checked(await move(question)) };
    const bot = await create();
    if (!takesWorld(bot)) {
      move = ({ observation }) => observeWith(bot as Bot<never>, observation);
      return {};
    }
    const rules = game ?? (await importAssignedGame());
    move = ({ save }) => (bot as AsyncAutopilot)(loadWorld(rules, save), question.player);
    return { wants: "world" };
  }

  for await (const line of createInterface({ input: stdin })) {
    let answer: string;
    try {
      answer = JSON.stringify(await answerTo(JSON.parse(line)));
    } catch (error) {
      answer = JSON.stringify({ error: describe(error) });
    }
    write(`${answer}\n`);
  }
  // The bot may have left a timer running.
  await new Promise((flushed) => stderr.write("", flushed));
  process.exit();
}

function shareSeatsCompiler(): void {
  if (!process.send || !isAssigned()) return;
  compileThrough({
    send: (message) => process.send?.(message),
    listen: (listener) => process.on("message", (message) => listener(message as never)),
  });
}

function importAssignedGame(): Promise<Game> {
  const source = assignedGame();
  if (source !== undefined) return importGame(source);
  throw new Error("to hand a bot the world, give its game to serveBot, or the game's path to Seat");
}

/** A game's own autopilot may leave out the player, and can still be entered as it is. */
function takesWorld(bot: Bot<never> | AsyncAutopilot): boolean {
  return bot.length === 2 || (bot.name === "autopilot" && namesWorld(bot));
}

function namesWorld(bot: Bot<never> | AsyncAutopilot): boolean {
  return /^(?:async\s*)?(?:function\b[^(]*)?\(?\s*world\b/.test(String(bot));
}

async function observeWith(bot: Bot<never>, observation: never): Promise<Input> {
  try {
    return await bot(observation);
  } catch (error) {
    const wantedWorld = error instanceof TypeError && namesWorld(bot);
    if (!wantedWorld) throw error;
    throw new TypeError(`${error.message}; to be handed the world, declare both (world, player)`);
  }
}

function checked(action: unknown): object {
  if (action === undefined) throw new Error("returned nothing; return {} to rest");
  if (action && typeof action === "object" && !Array.isArray(action)) return action;
  throw new Error(`expected an object of controls, found ${JSON.stringify(action)}`);
}

function describe(error: unknown): string {
  return error instanceof Error && error.name === "Error" ? error.message : String(error);
}
