import type { SpaceObject } from "./space-object.ts";

/** A frame's four flags. */
export interface Flags {
  /** Moves forward, after any turn. */
  readonly thrust: boolean;
  /** Turns counterclockwise. */
  readonly left: boolean;
  /** Turns clockwise. */
  readonly right: boolean;
  /** Shoots, if there is fuel enough. */
  readonly fire: boolean;
}

/** A player's move: the flags by name, with any left out off, or all four in the course's order. */
export type Action =
  Partial<Flags> | readonly [thrust: boolean, left: boolean, right: boolean, fire: boolean];

/**
 * Chooses a move for each frame. It sees copies, and never the upcoming asteroids. For
 * `runGameAsync`, its `Answer` may be a promise.
 * @example const spinner: Player = { action: () => ({ left: true, fire: true }) };
 */
export interface Player<Answer = Action> {
  /** Called once a frame, before anything moves. */
  action(
    spaceship: SpaceObject,
    asteroids: SpaceObject[],
    bullets: SpaceObject[],
    fuel: number,
    score: number,
  ): Answer;
}

/** Shows a game. As in the assignment, the score comes before the fuel here. */
export interface Display {
  /** Called at the end of each frame. */
  updateFrame(
    spaceship: SpaceObject,
    asteroids: SpaceObject[],
    bullets: SpaceObject[],
    score: number,
    fuel: number,
  ): void;

  /** Called once, when the game has ended. */
  finish(score: number): void;
}

/**
 * An action as four flags, which is also the game's input for one player.
 * @throws TypeError if it is not an action.
 */
export function flagsOf(action: Action): Flags {
  const isList = Array.isArray(action);
  if (
    typeof action !== "object" ||
    !action ||
    "then" in action ||
    (isList && action.length !== 4)
  ) {
    const hint = action instanceof Promise ? "; use runGameAsync for a player that waits" : "";
    throw new TypeError(
      `expected an action of thrust, left, right and fire, found ${action}${hint}`,
    );
  }
  const named = action as Partial<Flags>;
  const [thrust, left, right, fire] = isList
    ? action
    : [named.thrust, named.left, named.right, named.fire];
  return { thrust: !!thrust, left: !!left, right: !!right, fire: !!fire };
}
