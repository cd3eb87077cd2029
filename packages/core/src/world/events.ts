import type { Point } from "@cosmic/math";
import type { Data, Ending } from "@cosmic/state";
import type { Sound } from "../effects/sounds.ts";

/** Something that happened in a step, as plain data for hosts, bots and tests. */
export interface GameEvent {
  /** The name that was given to {@link defineEvent}. */
  readonly type: string;
  /** The one player that it is for, if it is not for everyone. */
  readonly to?: number;
}

/** Who a message, a sound or an event is for. */
export interface Audience {
  /** The one player who gets it. By default it goes to everyone who can see the acting flyer. */
  readonly player?: number | undefined;
  /** Gives it to everyone, though `seenBy` hides the acting flyer. */
  readonly isPublic?: boolean | undefined;
}

/** Whether any of some players, such as those at one screen, should be given an event. */
export function isFor({ to }: GameEvent, ...players: readonly number[]): boolean {
  return to === undefined || players.includes(to);
}

/** Makes events of one type, and picks them out from the others. */
export interface EventType<Details extends object> {
  /** Makes an event, for `step.emit`. */
  (details: Details): GameEvent & Details;
  /** Whether an event is of this type. It may be passed to `filter` as it is. */
  is(event: GameEvent): event is GameEvent & Details;
}

/**
 * Declares a type of event.
 * @example
 * const scored = defineEvent<{ points: number }>("scored");
 * step.emit(scored({ points: 20 })); // in a flyer
 * world.step().filter(scored.is); // outside, typed
 */
/* @__NO_SIDE_EFFECTS__ */
export function defineEvent<Details extends object>(type: string): EventType<Details> {
  return Object.assign((details: Details) => ({ type, ...details }), {
    is: (event: GameEvent): event is GameEvent & Details => event.type === type,
  });
}

/** From `step.play`. `at` is where on the map it came from, if anywhere. */
export const soundEvent: EventType<{
  readonly sound: Sound;
  readonly at?: Point | undefined;
  readonly pitch?: number | undefined;
  readonly volume?: number | undefined;
}> = /* @__PURE__ */ defineEvent("sound");

/** From `step.say`. */
export const messageEvent: EventType<{ readonly text: string }> =
  /* @__PURE__ */ defineEvent("message");

/** From `step.end`, once in a game. */
export const endingEvent: EventType<Ending> = /* @__PURE__ */ defineEvent("ending");

/** From `step.checkpoint`. */
export const checkpointEvent: EventType<object> = /* @__PURE__ */ defineEvent("checkpoint");

/** From `step.changeProfile`. It is for that player alone. */
export const profileEvent: EventType<{ readonly change: Data; readonly player: number }> =
  /* @__PURE__ */ defineEvent("profile");
