import { Burst, type Census, type Ending, Flyer, type Step } from "@cosmic/core";
import { Fighter } from "./fighter.ts";
import { StoredPiece } from "./pieces/stored-piece.ts";
import { Scoreboard } from "./scoring/scoreboard.ts";
import { sounds } from "./sounds.ts";
import { Store } from "./storage/store.ts";

const MOST_DEBRIS = 5;

// The wording, "Opps" included, and the colours are the assignment's.
const WON: Ending = {
  outcome: "won",
  message: "Congratulations! You Won!",
  color: "yellow",
  background: "#14235c",
};
const OVERFLOWED: Ending = {
  outcome: "lost",
  message: "Opps! Ionised particles are not successfully lined in the storage!",
  color: "orange",
  background: "#1c1408",
};
const CLOGGED: Ending = {
  outcome: "lost",
  message: "Opps! Debris are filled in the storage!",
  color: "black",
  background: "#e4e7ec",
};
const CRUSHED: Ending = {
  outcome: "lost",
  message: "Opps! Space Fighter has been destroyed!",
  color: "red",
  background: "#000000",
};

/** Ends the game. It judges last in a step, so that a win beats a loss. */
export class Referee extends Flyer {
  override tick(step: Step): void {
    const ending = verdict(step);
    if (!ending) return;
    step.end(ending.outcome, ending);
    step.play(ending === WON ? sounds.won : sounds.lost);
    const fighter = step.first(Fighter);
    if (ending !== CRUSHED || !fighter) return;
    step.play(sounds.crunch, fighter);
    step.add(new Burst(fighter), { color: "#ff7a1a", count: 60, size: 8, reach: 200 });
  }
}

function verdict(census: Census): Ending | undefined {
  if (census.first(Scoreboard)?.progress === 1) return WON;
  const store = census.first(Store);
  if (store?.overflows(census)) return OVERFLOWED;
  const debris = census.every(StoredPiece).filter((piece) => piece.isDebris);
  if (debris.length > MOST_DEBRIS && store?.isAtRest(census)) return CLOGGED;
  return census.first(Fighter)?.isCrushed ? CRUSHED : undefined;
}
