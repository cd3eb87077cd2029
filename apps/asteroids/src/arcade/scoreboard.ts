import { Flyer, type Step, type Validators } from "@cosmic/core";
import * as v from "valibot";
import { sounds } from "../sounds.ts";

const SHIPS = 4;
const FREE_SHIP_EVERY = 3000;

export interface Player {
  score: number;
  /** In reserve, not counting one that is flying. */
  ships: number;
}

const count = v.pipe(v.number(), v.integer(), v.minValue(0));

/** Each player's score and ships, and whose turn it is. */
export class Scoreboard extends Flyer {
  static validators: Validators = {
    players: v.pipe(v.array(v.strictObject({ score: count, ships: count })), v.minLength(1)),
    turn: v.picklist([-1, 0, 1]),
  };

  players: Player[];
  /** Who had the latest ship, or -1 before the first. */
  turn = -1;

  constructor(players = 1) {
    super();
    this.players = Array.from({ length: players }, () => ({ score: 0, ships: SHIPS }));
  }

  /** The player whose turn it is. Missiles outlive their ship, and still score for its owner. */
  get player(): Player {
    return (this.players[this.turn] ?? this.players[0]) as Player;
  }

  /** Who flies next, skipping a player who has no ships. */
  get next(): number | undefined {
    const order = this.players.map((_, later) => (this.turn + 1 + later) % this.players.length);
    return order.find((player) => this.players[player]?.ships);
  }

  get result(): string {
    const [first, second] = this.players.map(({ score }) => score);
    if (first === undefined || second === undefined) return "Game over";
    if (first === second) return `Game over: a draw at ${first}`;
    const margin = `${Math.max(first, second)} to ${Math.min(first, second)}`;
    return `Game over: player ${first > second ? 1 : 2} wins, ${margin}`;
  }

  /** Passes the turn, and says who now has a ship, if anyone does. */
  takeShip(): number | undefined {
    const { next } = this;
    if (next === undefined) return undefined;
    this.turn = next;
    this.player.ships--;
    return next;
  }

  award(points: number, step: Step): void {
    const { player } = this;
    const toFreeShip = FREE_SHIP_EVERY - (player.score % FREE_SHIP_EVERY);
    player.score += points;
    if (points < toFreeShip) return;
    player.ships++;
    step.play(sounds.extraShip);
  }
}
