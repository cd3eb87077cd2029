import { LunarLander, type Status } from "./lander.ts";
import { planLanding } from "./planner.ts";

/** Whatever the text game talks to: a terminal, a pipe or a test. */
export interface Dialogue {
  /** Shows a prompt, with no line end, and gives the reply, or `undefined` at the end of input. */
  ask(prompt: string): Promise<string | undefined>;
  /** Shows a whole line. */
  say(line: string): void;
  /** Called once, however the game ends. */
  close(): void;
}

/** Where the text game starts, and who flies. */
export interface TextOptions extends Partial<Status> {
  readonly autopilot?: boolean;
}

/** `"hopeless"` means that the autopilot found no safe landing. */
export type TextOutcome = "won" | "lost" | "quit" | "hopeless";

const PROMPT = "Thrust amount? ";

/**
 * Plays one game in words.
 * @throws RangeError, before saying anything, if the start is beyond the limits.
 */
export async function playText(
  dialogue: Dialogue,
  options: TextOptions = {},
): Promise<TextOutcome> {
  try {
    const lander = new LunarLander(options);
    if (!options.autopilot) return await fly(lander, dialogue, () => askThrust(dialogue));
    const thrusts = planLanding(lander)?.thrusts.values();
    if (thrusts) return await fly(lander, dialogue, () => echo(dialogue, thrusts.next().value));
    dialogue.say("No safe landing exists from this start.");
    return "hopeless";
  } finally {
    dialogue.close();
  }
}

async function fly(
  lander: LunarLander,
  dialogue: Dialogue,
  nextThrust: () => Promise<number | undefined>,
): Promise<TextOutcome> {
  while (!lander.isDown) {
    const { altitude, velocity, fuel } = lander;
    dialogue.say(`Lander Status: Altitude ${altitude}, Velocity ${velocity}, Fuel ${fuel}`);
    const thrust = await nextThrust();
    if (thrust === undefined) return "quit";
    lander.update(thrust);
  }
  dialogue.say(lander.verdict);
  return lander.hasCrashed ? "lost" : "won";
}

async function askThrust(dialogue: Dialogue): Promise<number | undefined> {
  for (;;) {
    const reply = await dialogue.ask(PROMPT);
    if (reply === undefined) return undefined;
    // Hundreds of digits are still a whole number, though they would read as Infinity.
    if (/^\+?\d+$/.test(reply.trim())) return Math.min(Number(reply), Number.MAX_SAFE_INTEGER);
    dialogue.say("A thrust is a whole number from 0 up, such as 0 or 3.");
  }
}

async function echo(dialogue: Dialogue, thrust = 0): Promise<number> {
  dialogue.say(`${PROMPT}${thrust}`);
  return thrust;
}
