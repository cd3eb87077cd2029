import { type Input, readInput, type World } from "@cosmic/core";
import { observe } from "../observe.ts";
import { messageOf } from "../words.ts";
import { LostMove } from "./faults.ts";

/** The first line that a program is sent. The seed and the setup would tell it the future. */
export function startLine({ game }: World, player: number): string {
  const controls = Object.entries(game.controls).map(([name, control]) => {
    const range = control.type === "dial" && { min: control.min, max: control.max };
    return [name, { type: control.type, ...range }];
  });
  const start = { protocol: 1, game: game.name, player, controls: Object.fromEntries(controls) };
  return JSON.stringify({ type: "start", ...start });
}

export function moveLine(world: World, player: number): string {
  return JSON.stringify({ type: "move", step: world.steps, observation: observe(world, player) });
}

/** @throws {@link LostMove} unless the line is a JSON object that reports no error. */
export function readAnswer(line: string): Record<string, unknown> {
  let answer: Record<string, unknown> | undefined;
  try {
    answer = JSON.parse(line);
  } catch {
    // Reported below, with the line itself, which says more than the parser does.
  }
  if (answer?.constructor !== Object) throw new LostMove(`expected a JSON object, found ${line}`);
  if (answer.error === undefined || answer.error === null) return answer;
  throw new LostMove(typeof answer.error === "string" ? answer.error : line);
}

/** @throws {@link LostMove} unless the line holds an action that fits the game's controls. */
export function readMove(line: string, { game }: World): Input {
  const { action } = readAnswer(line);
  if (action === undefined) throw new LostMove(`expected {"action": {…}}, found ${line}`);
  try {
    return readInput(game.controls, action);
  } catch (error) {
    throw new LostMove(messageOf(error));
  }
}
