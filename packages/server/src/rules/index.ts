import { boardFor, boardToday } from "./boards.ts";
import { facts, quickSetup, termsToday } from "./facts.ts";
import { checkpointOf, firstSave, follow } from "./following.ts";
import { advance, begin, look, replayOf } from "./matches.ts";
import { verify } from "./verify.ts";

/** All that a thread can be asked. Only this folder runs a game's code, and never on the main thread. */
export const CALLS = {
  facts,
  termsToday,
  quickSetup,
  begin,
  look,
  advance,
  replayOf,
  firstSave,
  follow,
  checkpointOf,
  boardFor,
  boardToday,
  verify,
};
