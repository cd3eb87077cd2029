import type { MatchStart, RoomState, WireSeat } from "@cosmic/net/internal";

// What the `state` column holds. Stored rooms must keep opening, so only ever add optional fields.

export interface RoomRecord {
  readonly room: RoomState;
  readonly match?: MatchRecord | undefined;
}

export type MatchRecord = RefereedRecord | FollowedRecord;

/** A match that the server steps: a game of turns, or one with secrets. */
export interface RefereedRecord {
  readonly type: "refereed";
  readonly number: number;
  readonly steps: number;
  readonly isOver: boolean;
  /** The seats as the rules know them. */
  readonly seats: readonly WireSeat[];
  readonly waitingFor: readonly number[];
  /** For each seat: the inputs that no step has taken yet, and the step of its latest. */
  readonly queued: readonly (readonly string[])[];
  readonly answered: readonly number[];
}

/** A match in real time, which the peers step and the server follows. */
export interface FollowedRecord {
  readonly type: "followed";
  readonly number: number;
  readonly isOver: boolean;
  readonly start: MatchStart;
}

export function readRecord({ state }: { readonly state: string }): RoomRecord {
  return JSON.parse(state);
}
