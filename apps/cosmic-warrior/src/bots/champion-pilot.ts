import { circle, type Drawing, type Point, place } from "@cosmic/core";
import type { Flags } from "../course/player.ts";
import { playerColor } from "../look/pen.ts";
import { sightOf } from "../observation/sight.ts";
import type { WarriorWorld } from "../observation/state-of.ts";
import { type Advice, type Adviser, localAdviser } from "./adviser.ts";
import { workerAdviser } from "./worker-adviser.ts";

/** Moves decided before they are needed. The champion thinks in bursts, and this evens them out. */
const LEAD = 60;

/** The champion at the controls in the arcade or a terminal. */
export class ChampionPilot {
  /** It plays a copy ahead, to have moves ready. The champion itself sees only the observation. */
  readonly sees = "world";
  #flight: Flight | undefined;
  #path: readonly Point[] = [];
  #player = 0;

  decide(world: WarriorWorld, player: number): Flags | Promise<Flags> {
    // After a load or a rewind, its plans are for a game that is no longer being played.
    if (!this.#flight?.isAt(world)) {
      this.close();
      this.#flight = new Flight(world, player);
    }
    this.#player = player;
    const follow = ({ flags, path }: Advice): Flags => {
      this.#path = path;
      return flags;
    };
    const advice = this.#flight.next();
    return advice instanceof Promise ? advice.then(follow) : follow(advice);
  }

  draw(): Drawing {
    const dot = circle(2.2, { fill: playerColor(this.#player) });
    const { length } = this.#path;
    return this.#path.map(({ x, y }, at) => place(dot, { x, y, alpha: 0.8 - (0.6 * at) / length }));
  }

  close(): void {
    this.#flight?.close();
  }
}

/** The champion's moves for one unbroken stretch of a game. */
class Flight {
  readonly #world: WarriorWorld;
  readonly #player: number;
  readonly #adviser: Adviser;
  /** A copy that runs ahead. Nobody can say what a rival will do, so a duel has none. */
  readonly #future: WarriorWorld | undefined;
  readonly #queue: { advice: Advice | Promise<Advice> }[] = [];
  #latest: Promise<unknown> = Promise.resolve();
  #steps: number;

  constructor(world: WarriorWorld, player: number) {
    const hasWorkers = typeof Worker === "function";
    this.#world = world;
    this.#player = player;
    this.#steps = world.steps;
    this.#adviser = hasWorkers ? workerAdviser() : localAdviser();
    this.#future = hasWorkers && world.players === 1 ? world.clone() : undefined;
  }

  isAt(world: WarriorWorld): boolean {
    return world === this.#world && world.steps === this.#steps;
  }

  next(): Advice | Promise<Advice> {
    this.#steps++;
    while (this.#future && this.#queue.length < LEAD) this.#thinkAhead(this.#future);
    return this.#queue.shift()?.advice ?? this.#adviser.advise(sightOf(this.#world, this.#player));
  }

  close(): void {
    this.#adviser.close();
  }

  #thinkAhead(future: WarriorWorld): void {
    const thinking = this.#latest.then(async () => {
      const advice = await this.#adviser.advise(sightOf(future));
      future.step(advice.flags);
      entry.advice = advice;
      return advice;
    });
    const entry: { advice: Advice | Promise<Advice> } = { advice: thinking };
    this.#queue.push(entry);
    this.#latest = thinking;
    // A failure is reported once, when its move falls due.
    thinking.catch(() => {});
  }
}
