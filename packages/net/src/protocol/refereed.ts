import * as v from "valibot";
import { finite, whole } from "./fields.ts";
import { malformed } from "./messages.ts";

// What travels in `referee` messages, in a match that a server runs. docs/protocol.md describes it.

/** Each step is stored and sent whole, so a game with secrets may take no more than this. */
export const MOST_REFEREED_STEPS_A_SECOND = 10;

/** Milliseconds. A peer that only draws needs no exact clock, and pings would be most of its traffic. */
export const REFEREED_PING_EVERY = 2000;

const LONGEST_MOVE = 4096;

const move = v.object({
  seat: whole,
  /** The step that the player was looking at. A move that is sent twice has the same one. */
  step: whole,
  /** The input, as JSON. */
  input: v.pipe(v.string(), v.maxLength(LONGEST_MOVE)),
});

const sight = v.object({
  /** The world as this member may know it. */
  save: v.string(),
  events: v.array(v.looseObject({ type: v.string() })),
  /** Every seat's input for the last step, in a game without secrets. */
  inputs: v.optional(v.array(v.looseObject({}))),
  /** Once the match has ended. */
  replay: v.optional(v.string()),
});

const news = v.object({
  steps: whole,
  /** Left out when the member has this step's already. */
  sight: v.optional(sight),
  waitingFor: v.array(whole),
  /** When the turn's time is up, by the relay's clock. */
  deadline: v.nullable(finite),
  /** For each of this member's seats, the `step` of its last stored move. Otherwise -1. */
  answered: v.array(finite),
});

/** One seat's input, from a peer to a referee. */
export type Move = v.InferOutput<typeof move>;
/** What one member is shown of a step. */
export type Sight = v.InferOutput<typeof sight>;
/** How the match stands, from a referee to one member. It tells only of what has been stored. */
export type RefereeNews = v.InferOutput<typeof news>;

/** @throws `OnlineError` if it is malformed. */
export function readMove(body: unknown): Move {
  if (v.is(move, body)) return body;
  throw malformed(`expected a seat, a step and at most ${LONGEST_MOVE} characters of input`);
}

/** @throws `OnlineError` if it is malformed. */
export function readNews(body: unknown): RefereeNews {
  if (v.is(news, body)) return body;
  throw malformed("expected a referee's news");
}
