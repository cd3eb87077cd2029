import { type GameEvent, messageEvent, type World } from "@cosmic/core";

/** How many of the latest lines are shown, and saved with a game. */
export const LOG_LINES = 200;

/** Something that a game said, and the world's `steps` just after. */
export interface LogLine {
  readonly step: number;
  readonly text: string;
  /** The one player that it was said to, if it was not to all. */
  readonly to?: number | undefined;
}

/** The lines that a step's events add to the log, in a game that keeps one. */
export function logLinesOf({ game, steps }: World, events: readonly GameEvent[]): LogLine[] {
  if (!game.menu?.log) return [];
  return events.filter(messageEvent.is).map(({ text, to }) => ({ step: steps, text, to }));
}
