import type { RoomTerms, WireSeat } from "../protocol/fields.ts";
import type { MatchMessage } from "../protocol/messages.ts";
import type { OnlineError } from "../protocol/online-error.ts";
import type { RelayLimits } from "./limits.ts";
import type { Member } from "./member.ts";
import type { RoomState } from "./room-state.ts";

/** How a match begins. */
export interface MatchStart {
  /** Counts from 1 in each room. */
  readonly number: number;
  readonly seed: number;
  /** When step 0 is due, by the relay's clock. */
  readonly startsAt: number;
  readonly seats: readonly WireSeat[];
}

/** Whether a seat's player is connected, cut off for a short while, or not to be waited for. */
export type Attendance = "present" | "away" | "vacant";

/** What a match sees of its room. */
export interface Table {
  readonly path: string;
  readonly terms: RoomTerms;
  readonly limits: RelayLimits;
  /** Players and watchers, connected or not. */
  readonly members: ReadonlySet<Member>;
  now(): number;
  /** The member who gives a seat's input: its person, or whoever runs its bot. */
  speakerOf(seat: number): Member | undefined;
  attendanceOf(seat: number): Attendance;
  /** The members, seats and terms as plain data. */
  state(): RoomState;
  /** Removes one member, and tells it why. */
  expel(member: Member, failure: OnlineError): void;
  /** Drops the room from memory. Without a failure its peers are only cut off, and come back. */
  close(failure?: OnlineError): void;
}

/** A running match, to which a room hands everything but members and seats. */
export interface RoomMatch {
  /** Once it is, seats may change and the next match may begin. */
  readonly isOver: boolean;
  /** What it holds in memory. */
  readonly bytes: number;
  /** A member has connected, with so many steps of this match. Send it `start`, and the rest. */
  follow(member: Member, from: number): void;
  /** @throws `OnlineError` to close the member's connection. */
  handle(member: Member, message: MatchMessage): void;
  /** Somebody has dropped in, left or been renamed. It must reach the rules as input. */
  changeSeat(index: number, seat: WireSeat): void;
  /** False for a member that is connected but not playing, as in a hidden tab. Its bots move. */
  isKeepingUp(member: Member): boolean;
  /** Called every 25 ms or so, and after each change among the members. */
  tick(): void;
  /** The relay is short of memory. */
  shed(): void;
  /** The room has closed, or the next match has begun. */
  close(): void;
}

/** A room from storage. */
export interface StoredRoom {
  readonly state: RoomState;
  /** Gives the match that the room was playing or had last played, if any. */
  resume(table: Table): RoomMatch | undefined;
}

/** What a server that runs the game adds to the relay's rooms. */
export interface Referee {
  /** What to keep in place of a member's token, such as its hash. */
  keyOf(token: string): string;
  /**
   * The terms of a new room, which every member is sent.
   * @throws `OnlineError` to refuse them.
   */
  termsFor(proposed: RoomTerms, path: string): RoomTerms;
  /**
   * Asked once when somebody joins a room that is not in memory. If it rejects, the joiners are cut
   * off and try again, unless the cause is an `OnlineError`, which they are told.
   */
  load(path: string, address: string): Promise<StoredRoom | undefined>;
  startMatch(table: Table, start: MatchStart): RoomMatch;
  /** `table.state()` may have changed. */
  changed(table: Table): void;
  /** The room has left memory. */
  closed(table: Table, failure: OnlineError | undefined): void;
}
