import * as v from "valibot";

/** Raised when a peer and a relay of different releases could misread each other. */
export const PROTOCOL_VERSION = 2;

/** Seconds for which the relay waits for a step's input, before that seat is at rest. */
export const GRACE_SECONDS = 0.25;

/** Seconds by which input may be early. The relay drops any that is further ahead. */
export const LEAD_SECONDS = 2;

export const MOST_SEATS = 16;
export const MOST_STEPS_A_SECOND = 1000;
export const LONGEST_INPUT = 512;
export const LONGEST_PICK = 4096;
export const LONGEST_PROFILE = 4096;
const LONGEST_NAME = 24;

/** What a room plays. Its first arrival fixes this. */
export interface RoomTerms {
  /** The game's name. */
  readonly game: string;
  /** The game's version. */
  readonly version: number;
  /** A hash of the game's controls. */
  readonly controls: string;
  /** A hash of the game's maps and tables. */
  readonly resources: string;
  /** Whether the game hides things from players, and so needs a server that runs it. */
  readonly hasSecrets: boolean;
  /** The seed of the first match. */
  readonly seed: number;
  /** The setup, as JSON in the form that replays use. */
  readonly setup: string;
  /** How many seats there are. */
  readonly seats: number;
  /** How many of them must be taken for a match to begin. */
  readonly minPlayers: number;
  /** Whether a latecomer may take a seat during a match. */
  readonly dropIn: boolean;
  /** The time limit of a turn, or 0 for none. */
  readonly turnSeconds: number;
  /** Steps a second on the clock, or `"turns"`. */
  readonly rate: number | "turns";
  /** That rate as a multiple of the game's own. */
  readonly speed: number;
  /** Seconds between starting a match and its first step. */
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
  /** Whether its person is the host, who starts the match. */
  readonly isHost: boolean;
}

/** What the rules are told of a seat. Its profile is JSON that the relay does not read, or empty. */
export interface WireSeat {
  readonly name: string;
  readonly type: "person" | "bot" | "empty";
  readonly profile: string;
}

export const whole: v.GenericSchema<number> = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const finite: v.GenericSchema<number> = v.pipe(v.number(), v.finite());
export const seed: v.GenericSchema<number> = v.pipe(whole, v.maxValue(0xffffffff));
export const name: v.GenericSchema<string> = plainText(LONGEST_NAME);
export const profile: v.GenericSchema<string> = text(LONGEST_PROFILE);

export const wireSeat: v.GenericSchema<WireSeat> = v.object({
  name,
  type: v.picklist(["person", "bot", "empty"]),
  profile,
});

const seatCount = v.pipe(whole, v.minValue(1), v.maxValue(MOST_SEATS));

export const terms: v.GenericSchema<RoomTerms> = v.object({
  game: text(200),
  version: whole,
  controls: text(64),
  resources: text(64),
  hasSecrets: v.boolean(),
  seed,
  setup: v.string(),
  seats: seatCount,
  minPlayers: seatCount,
  dropIn: v.boolean(),
  turnSeconds: v.pipe(finite, v.minValue(0)),
  speed: v.pipe(finite, v.gtValue(0)),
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
