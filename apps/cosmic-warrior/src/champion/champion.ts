import { clamp, type Point } from "@cosmic/core";
import { config } from "../course/config.ts";
import { travel, turned } from "../course/motion.ts";
import type { Flags, Player } from "../course/player.ts";
import { FIRE, LEFT, type Move, RIGHT, THRUST } from "./moves.ts";
import { Outlook } from "./outlook.ts";
import { Search } from "./search.ts";
import { Lookout, nearest, type Sighting, type Situation } from "./situation.ts";

/** How hard the champion thinks. */
export interface ChampionOptions {
  /** How many futures it may look into for each move, on average. Time grows in step with it. */
  readonly nodes?: number;
}

const NODES = 12_000;
/** No nodes have been saved up before the first plan, so it may use this many moves' allowance. */
const ADVANCE = 12;
/** A wider beam finds little more, and would make for long pauses. */
const MAX_WIDTH = 1500;

/**
 * A bot that plans its next several kills, and plans again whenever an asteroid appears. It sees
 * only what any player sees, and counts nodes, not time, so it plays alike on every machine.
 * Make a new one for each game.
 * @example runGame(generateMap(7, "complex"), new Champion()).score
 */
export class Champion implements Player<Flags> {
  readonly #nodes: number;
  readonly #lookout = new Lookout();
  /** Nodes saved up: most moves only follow the plan. */
  #savings: number;
  #plan: readonly Move[] = [];
  #path: readonly Point[] = [];
  #played = 0;

  /** @throws RangeError if `nodes` is not a positive number. */
  constructor({ nodes = NODES }: ChampionOptions = {}) {
    if (!(nodes > 0)) throw new RangeError(`expected a positive number of nodes, found ${nodes}`);
    this.#nodes = nodes;
    this.#savings = ADVANCE * nodes;
  }

  /** Where the spaceship means to be after the move just chosen and after each one to come. */
  get plannedPath(): readonly Point[] {
    return this.#path.slice(Math.max(0, this.#played - 1));
  }

  /** Chooses this frame's move. */
  action(
    spaceship: Sighting,
    asteroids: readonly Sighting[],
    bullets: readonly Sighting[],
    fuel: number,
    _score?: number,
  ): Flags {
    this.#savings += this.#nodes;
    const flying = this.#lookout.follow(bullets);
    if (this.#lookout.spotsNews(asteroids) || !this.#isOnCourse(spaceship)) {
      this.#think({ spaceship, asteroids: nearest(asteroids, spaceship), bullets: flying, fuel });
    }
    const move = this.#plan[this.#played++] ?? 0;
    const has = (flag: number): boolean => (move & flag) !== 0;
    return { thrust: has(THRUST), left: has(LEFT), right: has(RIGHT), fire: has(FIRE) };
  }

  /** The second half of a plan was made with little foresight, so it is never played. */
  #isOnCourse({ x, y }: Sighting): boolean {
    const expected = this.#path[this.#played - 1];
    return this.#played < this.#plan.length / 2 && expected?.x === x && expected.y === y;
  }

  #think(situation: Situation): void {
    const outlook = new Outlook(situation);
    // A bullet in flight is about to bring a new asteroid, and with it another plan.
    const share = situation.bullets.length > 0 ? 0.2 : 0.6;
    const width = clamp(Math.floor((share * this.#savings) / outlook.depth), 1, MAX_WIDTH);
    this.#savings -= width * outlook.depth;
    this.#plan = new Search(situation, outlook, width).run();
    this.#path = pathOf(this.#plan, situation.spaceship);
    this.#played = 0;
  }
}

function pathOf(plan: readonly Move[], spaceship: Sighting): Point[] {
  const place = { x: spaceship.x, y: spaceship.y };
  let { angle } = spaceship;
  return plan.map((move) => {
    if (move & (LEFT | RIGHT)) angle = turned(angle, move & LEFT ? config.turn : -config.turn);
    if (move & THRUST) travel(place, angle, config.speed.spaceship, spaceship);
    return { ...place };
  });
}
