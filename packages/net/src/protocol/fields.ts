import * as v from "valibot";

/** Raised when a peer and a relay of different releases could misread each other. */
export const PROTOCOL_VERSION = 1;

/** Seconds for which the relay waits for a step's input, before that seat is at rest. */
export const GRACE_SECONDS = 0.25;

/** Seconds by which input may be early. The relay drops any that is further ahead. */
export const LEAD_SECONDS = 2;

export const MOST_SEATS = 16;
export const MOST_STEPS_A_SECOND = 1000;
export const LONGEST_INPUT = 512;
const LONGEST_NAME = 24;

/** Every seat's input for one step. The relay does not read it; `""` is at rest. */
export type Row = readonly string[];

/** The input of a seat whose player has left, or has been cut off for longer than a seat is held. */
export const VACANT = "~";

/** What a room plays. Its first arrival fixes this. */
export interface RoomTerms {
  /** The game's name. */
  readonly game: string;
  /** The game's version. */
  readonly version: number;
  /** A hash of the game's controls. */
  readonly controls: string;
  /** The seed of the first match. */
  readonly seed: number;
  /** The setup, as JSON in the form that replays use. */
  readonly setup: string;
  /** How many seats there are. */
  readonly seats: number;
  /** Steps a second, or `"turns"`. */
  readonly rate: number | "turns";
  /** Seconds between the last seat being ready and the first step. */
  readonly countdown: number;
}

/** One place in a room, as one peer sees it. */
export interface RoomSeat {
  /** Who has it. A seat that is left during a match is `"free"`, and at rest. */
  readonly holder: "free" | "person" | "bot";
  /** As its holder gave it: show it as text. It may be empty. */
  readonly name: string;
  /** Whether this peer gives its input. */
  readonly isMine: boolean;
  /** Whether the peer that gives its input is connected. */
  readonly isPresent: boolean;
  /** Whether it wants the next match to begin. */
  readonly isReady: boolean;
}

export const whole: v.GenericSchema<number> = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const finite: v.GenericSchema<number> = v.pipe(v.number(), v.finite());
export const seed: v.GenericSchema<number> = v.pipe(whole, v.maxValue(0xffffffff));
export const name: v.GenericSchema<string> = plainText(LONGEST_NAME);

export const terms: v.GenericSchema<RoomTerms> = v.object({
  game: text(200),
  version: whole,
  controls: text(64),
  seed,
  setup: v.string(),
  seats: v.pipe(whole, v.minValue(1), v.maxValue(MOST_SEATS)),
  rate: v.union([
    v.literal("turns"),
    v.pipe(v.number(), v.gtValue(0), v.maxValue(MOST_STEPS_A_SECOND)),
  ]),
  countdown: v.pipe(v.number(), v.minValue(0), v.maxValue(10)),
});

export function text(longest: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.maxLength(longest));
}

/** Text for people: one line, cut to length, that can neither drive a terminal nor turn text round. */
export function plainText(longest: number): v.GenericSchema<string> {
  const tidy = (given: string): string => {
    const line = given.slice(0, 4 * longest).replace(/[\p{Cc}\p{Bidi_Control}\s]+/gu, " ");
    return [...line.trim()].slice(0, longest).join("");
  };
  return v.pipe(v.string(), v.transform(tidy));
}

/** A name as the relay will keep it. */
export function cleanName(given: string): string {
  return v.parse(name, given);
}
