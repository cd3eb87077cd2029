import type { Input, World } from "@cosmic/core";
import { readInput } from "@cosmic/core/internal";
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

/** A move for a bot that has asked for the world, which it loads from the save. */
export function worldLine(world: World): string {
  return JSON.stringify({ type: "move", step: world.steps, save: world.save() });
}

/** @throws {@link LostMove} unless the line is a JSON object that reports no error. */
export function readAnswer(line: string): Record<string, unknown> {
  const answer = parseObject(line);
  if (!answer) throw new LostMove(`expected a JSON object, found ${line}`);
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

/** The line as a JSON object, if it is one. */
export function parseObject(line: string): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(line);
    return isRecord(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Whether a line holds an action or an error, perhaps among other things, as a log's may. */
export function resemblesAnswer(line: string): boolean {
  const { action, error } = parseObject(line) ?? {};
  return isRecord(action) || typeof error === "string";
}

/** Whether a line is exactly what the protocol asks for in answer to a move. */
export function isPlainAnswer(line: string): boolean {
  const { action, error, ...others } = parseObject(line) ?? {};
  return (isRecord(action) || typeof error === "string") && Object.keys(others).length === 0;
}

/** What lines from one print statement have in common: an object's keys, or text's first word. */
export function formOf(line: string): string {
  const object = parseObject(line);
  return object ? `{${Object.keys(object)}}` : `"${/^\p{L}*/u.exec(line)?.[0]}`;
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
