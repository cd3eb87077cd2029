import { createInterface } from "node:readline";
import type { Controls, Input } from "@cosmic/core";

/**
 * A bot: from what it sees to what it does. A module's default export is one of these, or a class
 * with one as its `decide` method. The module is loaded afresh for each game.
 * @example export default ((sight) => ({ thrust: sight.velocity < -8 ? 1 : 0 })) satisfies Bot<Sight>;
 */
export type Bot<Observation = unknown, C extends Controls = Controls> = (
  observation: Observation,
) => Input<C> | Promise<Input<C>>;

/**
 * Makes this process a bot's program: it speaks the JSON-lines protocol, and exits when its input
 * ends. Whatever else it writes to stdout, as with `console.log`, goes to stderr.
 * @param create Called once, when the game starts.
 * @example await serveBot(() => () => ({ fire: true }));
 */
export async function serveBot<Observation>(
  create: () => Bot<Observation> | Promise<Bot<Observation>>,
): Promise<never> {
  const { stdin, stdout, stderr } = process;
  const write = stdout.write.bind(stdout);
  // Otherwise what a busy bot prints piles up in its memory, unseen, until it next yields.
  Object(stderr)._handle?.setBlocking?.(true);
  stdout.write = stderr.write.bind(stderr);
  let bot: Bot<Observation> | undefined;
  for await (const line of createInterface({ input: stdin })) {
    let answer: string;
    try {
      const { type, observation } = JSON.parse(line);
      if (type === "start") bot = await create();
      answer = JSON.stringify(type === "start" ? {} : { action: await move(bot, observation) });
    } catch (error) {
      answer = JSON.stringify({ error: describe(error) });
    }
    write(`${answer}\n`);
  }
  // The bot may have left a timer running.
  await new Promise((flushed) => stderr.write("", flushed));
  process.exit();
}

async function move<Observation>(
  bot: Bot<Observation> | undefined,
  observation: Observation,
): Promise<Input> {
  const action = await bot?.(observation);
  if (action === undefined) throw new Error("returned nothing; return {} to rest");
  return action;
}

function describe(error: unknown): string {
  return error instanceof Error && error.name === "Error" ? error.message : String(error);
}
