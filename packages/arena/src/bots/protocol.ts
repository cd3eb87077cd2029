import type { Input, World } from "@cosmic/core";
import { isRecord, messageOf, observationOf, readInput } from "@cosmic/core/internal";
import { ForfeitError, LostMove } from "./faults.ts";

export const PROTOCOL = 2;

export type Answer = Readonly<Record<string, unknown>>;

/** A line for a program, and the way to know its answer from anything else that it prints. */
export interface Question {
  readonly line: string;
  /** The answer's form, for an error to show. */
  readonly expected: string;
  isAnsweredBy(answer: Answer): boolean;
}

/** The first line that a program is sent. The seed and the setup would tell it the future. */
export function startQuestion({ game }: World, player: number): Question {
  const controls = Object.entries(game.controls).map(([name, control]) => {
    const range = control.type === "dial" && { min: control.min, max: control.max };
    return [name, { type: control.type, ...range }];
  });
  const start = { game: game.name, player, controls: Object.fromEntries(controls) };
  const expected = `{"protocol":${PROTOCOL}}`;
  return {
    line: JSON.stringify({ type: "start", protocol: PROTOCOL, ...start }),
    expected,
    isAnsweredBy(answer) {
      if (answer.protocol === PROTOCOL) return true;
      // This is how protocol 1 began, so there is no use in waiting out the time limit.
      if (Object.keys(answer).every((key) => key === "action" && isRecord(answer.action))) {
        const cure = `answer the start with ${expected}, and each move with its "step"`;
        throw new ForfeitError(`found ${JSON.stringify(answer)}; ${cure}`);
      }
      return false;
    },
  };
}

/** A bot that sees the world is sent it as a save. */
export function moveQuestion(world: World, player: number, seesWorld: boolean): Question {
  const step = world.steps;
  const seen = seesWorld ? { save: world.save() } : { observation: observationOf(world, player) };
  return {
    line: JSON.stringify({ type: "move", step, ...seen }),
    expected: `{"step":${step},"action":{…}}`,
    isAnsweredBy: (answer) => answer.step === step && ("action" in answer || "error" in answer),
  };
}

/** The line as a JSON object, if it is one. */
export function parseAnswer(line: string): Answer | undefined {
  try {
    const value: unknown = JSON.parse(line);
    return isRecord(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** @throws {@link LostMove} if the answer reports an error. */
export function checkAnswer({ error }: Answer): void {
  if (error === undefined || error === null) return;
  throw new LostMove(typeof error === "string" ? error : JSON.stringify(error));
}

/** @throws {@link LostMove} unless the answer holds an action that fits the game's controls. */
export function readMove(answer: Answer, { game }: World): Input {
  checkAnswer(answer);
  try {
    return readInput(game.controls, answer.action);
  } catch (error) {
    throw new LostMove(messageOf(error));
  }
}
