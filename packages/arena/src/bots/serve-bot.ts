import { createInterface } from "node:readline";
import { type Bot, type Game, loadWorld } from "@cosmic/core";
import { decideFrom, seesWorld } from "@cosmic/core/internal";
import { assignedGame, GAME_VARIABLE } from "../modules/assigned-game.ts";
import { compileThrough } from "../modules/compiler.ts";
import { importGame } from "../modules/import-game.ts";
import { checkedAction } from "./faults.ts";
import { PROTOCOL } from "./protocol.ts";

/** What a seat sends. */
interface Message {
  readonly type: "start" | "move";
  readonly player: number;
  readonly step: number;
  readonly observation: unknown;
  readonly save: string;
}

/**
 * Makes this process a bot's program: it speaks the JSON-lines protocol, and exits when its input
 * ends. Whatever else it writes to stdout, as with `console.log`, goes to stderr.
 * @param create Makes the bot. It is called once, when the game starts.
 * @param game The game, for a bot that sees the world.
 * @example await serveBot(() => () => ({ fire: true }));
 */
export async function serveBot<Observation>(
  create: () => Bot<Observation> | Promise<Bot<Observation>>,
  game?: Game,
): Promise<never> {
  const { stdin, stdout, stderr } = process;
  const write = stdout.write.bind(stdout);
  // Otherwise what a busy bot prints piles up in its memory, unseen, until it next yields.
  Object(stderr)._handle?.setBlocking?.(true);
  stdout.write = stderr.write.bind(stderr);
  if (process.send && GAME_VARIABLE in process.env) {
    compileThrough(process, (message) => process.send?.(message));
  }
  let move: (message: Message) => unknown = () => undefined;

  async function answerTo(message: Message): Promise<object> {
    if (message.type !== "start") return { action: checkedAction(await move(message)) };
    const bot: Bot = await create();
    if (!seesWorld(bot)) {
      move = ({ observation }) => decideFrom(observation, bot, message.player);
      return {};
    }
    const rules = game ?? (await importAssignedGame());
    move = ({ save }) => bot.decide(loadWorld(rules, save), message.player);
    return { sees: "world" };
  }

  for await (const line of createInterface({ input: stdin })) {
    const message: Message = JSON.parse(line);
    const label = message.type === "start" ? { protocol: PROTOCOL } : { step: message.step };
    try {
      write(`${JSON.stringify({ ...label, ...(await answerTo(message)) })}\n`);
    } catch (error) {
      // A plain Error's name says nothing, but "TypeError" does.
      write(`${JSON.stringify({ ...label, error: String(error).replace(/^Error: /, "") })}\n`);
    }
  }
  // The bot may have left a timer running.
  await new Promise((flushed) => stderr.write("", flushed));
  process.exit();
}

function importAssignedGame(): Promise<Game> {
  const source = assignedGame();
  if (source !== undefined) return importGame(source);
  throw new Error("to hand a bot the world, give its game to serveBot, or the game's path to Seat");
}
