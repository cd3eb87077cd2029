// biome-ignore-all lint/style/noNonNullAssertion: every index into these arrays is in range
import { wrap } from "@cosmic/core";
import { config } from "../course/config.ts";
import { heading } from "../course/heading.ts";
import { Beam } from "./beam.ts";
import { across, Forecast } from "./forecast.ts";
import { flightOf, Gunner, MISS, SHOT_BITS, type Shot, targetOf } from "./gunner.ts";
import { Layer, likeness } from "./layer.ts";
import { FACINGS, FIRE, LEFT, MOVE_BITS, type Move, Pose, RIGHT, THRUST, turned } from "./moves.ts";
import type { Outlook } from "./outlook.ts";
import { Prospects } from "./prospects.ts";
import { SHIP_SPEED } from "./rules.ts";
import type { Situation } from "./situation.ts";

/** A crash loses 100 points, and a bullet too if one was on its way; a graze may be either. */
const CRASH_COST = 150;
/** A layer is fed by six moves without a shot from one layer, and six with from another. */
const BRANCHES = 12;
/** Futures in one square of this side, with the same facing and kills, are as good as the same. */
const SAME_PLACE = 5;
const START = -1;

/**
 * A beam search over the spaceship's moves. Futures compete with those that have burnt the same
 * fuel, so a shot, which costs three, leaps two layers.
 */
export class Search {
  readonly #fuel: number;
  readonly #outlook: Outlook;
  readonly #forecast: Forecast;
  readonly #gunner: Gunner;
  readonly #prospects: Prospects;
  /** The unit vector of each facing. */
  readonly #ux = new Float64Array(FACINGS);
  readonly #uy = new Float64Array(FACINGS);
  /** A ring: the layer being expanded and the three after it. */
  readonly #layers: Layer[];
  readonly #beam: Beam;
  /** The link of every future expanded so far, from which the winner's moves are read back. */
  readonly #trail: Int32Array;
  readonly #pose = new Pose();
  readonly #startX: number;
  readonly #startY: number;
  /** The value of a thrust in the direction being tried. */
  #exploring = 0;
  #expanded = 0;
  #burnt = 0;
  #bestRank = Number.NEGATIVE_INFINITY;
  #bestLink = START;

  constructor(situation: Situation, outlook: Outlook, width: number) {
    const { spaceship } = situation;
    this.#fuel = situation.fuel;
    this.#outlook = outlook;
    this.#forecast = new Forecast(situation, outlook.depth);
    this.#gunner = new Gunner(this.#forecast);
    this.#prospects = new Prospects(this.#forecast, outlook);
    for (let facing = 0; facing < FACINGS; facing++) {
      const { cos, sin } = heading(wrap(spaceship.angle + config.turn * facing, 360));
      this.#ux[facing] = cos;
      this.#uy[facing] = -sin;
    }
    this.#layers = Array.from({ length: 4 }, () => new Layer(BRANCHES * width));
    this.#beam = new Beam(width, BRANCHES * width);
    this.#trail = new Int32Array(width * outlook.depth);

    this.#startX = wrap(spaceship.x, spaceship.width);
    this.#startY = wrap(spaceship.y, spaceship.height);
    const first = this.#layer(0);
    const row = first.admit(0, 0);
    first.x[row] = this.#startX;
    first.y[row] = this.#startY;
    first.claimed[row] = this.#forecast.doomed;
    first.link[row] = START;
  }

  /** The best moves found, first to last. */
  run(): Move[] {
    for (; this.#burnt < this.#outlook.depth; this.#burnt++) {
      const layer = this.#layer(this.#burnt);
      const count = this.#beam.choose(layer, this.#outlook.byFuel[this.#burnt]!);
      this.#prospects.limit(this.#fuel - this.#burnt - config.fuelToShoot);
      for (let place = 0; place < count; place++) this.#expand(layer, this.#beam.rows[place]!);
      layer.clear();
    }
    const moves: Move[] = [];
    for (let link = this.#bestLink; link !== START; link = this.#trail[link >> MOVE_BITS]!) {
      moves.push(link & ((1 << MOVE_BITS) - 1));
    }
    return moves.reverse();
  }

  #layer(burnt: number): Layer {
    return this.#layers[burnt & 3]!;
  }

  #expand(from: Layer, row: number): void {
    const { width, height } = this.#forecast;
    const gunner = this.#gunner;
    const pose = this.#pose;
    const armed = this.#fuel - this.#burnt >= config.fuelToShoot;
    const { byFuel, thrustBonus, roamingBonus } = this.#outlook;
    // New ground matters most midway: once asteroids have had time to appear, while the plan holds.
    const unseen = 4 * byFuel[this.#burnt]! * (1 - byFuel[this.#burnt]!);
    const outX = across(from.x[row]! - this.#startX, width);
    const outY = across(from.y[row]! - this.#startY, height);
    const roaming = roamingBonus / (Math.sqrt(outX * outX + outY * outY) + 2 * SHIP_SPEED);
    this.#survey(from, row);
    for (let turn = 0; turn <= RIGHT; turn += LEFT) {
      pose.facing = turned(from.facing[row]!, turn);
      pose.ux = this.#ux[pose.facing]!;
      pose.uy = this.#uy[pose.facing]!;
      this.#exploring = unseen * (thrustBonus + roaming * (outX * pose.ux + outY * pose.uy));
      gunner.face(pose);
      this.#prospects.face(pose);
      for (let thrusts = 1; thrusts >= 0; thrusts--) {
        pose.x = wrap(from.x[row]! + thrusts * SHIP_SPEED * pose.ux, width);
        pose.y = wrap(from.y[row]! + thrusts * SHIP_SPEED * pose.uy, height);
        const move = turn | (thrusts * THRUST);
        const crashes = gunner.crashes(pose);
        const shot = armed ? gunner.shoot(pose) : MISS;
        this.#branch(from, row, move, crashes, MISS);
        if (shot === MISS) continue;
        // Bullets strike before the hull does, so a point-blank shot averts a crash.
        const target = 1 << targetOf(shot);
        if (crashes & target && flightOf(shot) > 0) continue;
        this.#branch(from, row, move | FIRE, crashes & ~target, shot);
      }
    }
    this.#trail[this.#expanded++] = from.link[row]!;
  }

  #survey(from: Layer, row: number): void {
    const { count, width, height, x, y } = this.#forecast;
    const frame = from.frame[row]!;
    const claimed = from.claimed[row]!;
    this.#gunner.survey(frame, claimed, from.shots[row]!);
    this.#prospects.survey(claimed);
    for (let asteroid = 0; asteroid < count; asteroid++) {
      const dx = across(x[frame * count + asteroid]! - from.x[row]!, width);
      const dy = across(y[frame * count + asteroid]! - from.y[row]!, height);
      const distance = Math.sqrt(dx * dx + dy * dy);
      this.#gunner.add(asteroid, dx, dy, distance);
      if ((claimed & (1 << asteroid)) === 0) this.#prospects.add(asteroid, dx, dy, distance);
    }
  }

  #branch(from: Layer, row: number, move: Move, crashes: number, shot: Shot): void {
    const { byFuel, flightCost, worth, depth } = this.#outlook;
    const frame = from.frame[row]!;
    let burnt = this.#burnt;
    let claimed = from.claimed[row]! | crashes;
    let value = from.value[row]! + (move & THRUST ? this.#exploring : 0);
    const weight = byFuel[burnt]!;
    for (let rest = crashes; rest !== 0; rest &= rest - 1) value -= weight * CRASH_COST;
    if (shot !== MISS) {
      claimed |= 1 << targetOf(shot);
      const delay = (weight - byFuel[burnt + 1]!) * flightCost * flightOf(shot);
      value += (weight - delay) * worth[targetOf(shot)]!;
      burnt += config.shotFuel;
    }
    burnt++;
    const guess = this.#prospects.guess(move & THRUST ? 1 : 0, claimed);
    const rank = value + byFuel[burnt]! * guess;
    const link = (this.#expanded << MOVE_BITS) | move;
    if (burnt >= depth) {
      if (rank <= this.#bestRank) return;
      this.#bestRank = rank;
      this.#bestLink = link;
      return;
    }
    const { x, y, facing } = this.#pose;
    const to = this.#layer(burnt);
    const added = to.admit(likeness(x, y, 1 / SAME_PLACE, facing, claimed), rank);
    if (added < 0) return;
    to.x[added] = x;
    to.y[added] = y;
    to.value[added] = value;
    to.facing[added] = facing;
    to.frame[added] = frame + 1;
    to.claimed[added] = claimed;
    to.shots[added] = (from.shots[row]! << SHOT_BITS) | shot;
    to.link[added] = link;
  }
}
