import type { Space } from "@cosmic/math";
import { type DataRecord, type Seat, StateError } from "@cosmic/state";
import { ENGINE_VERSION, type GameStart } from "@cosmic/state/internal";
import type { Game, PerSetup } from "../game/game.ts";
import { areDefault, readSeat } from "../input/seats.ts";
import { Fault, placed, validate } from "../saving/fault.ts";
import { freezeDeeply, type Route, routesFrom } from "../saving/objects.ts";
import { Reader } from "../saving/reader.ts";
import { ANY } from "../saving/schema.ts";
import { StateHasher } from "../saving/state-hasher.ts";
import { Writer } from "../saving/writer.ts";
import { type CompiledGame, compile } from "./compiled-game.ts";
import type { HashBasis } from "./snapshot.ts";

/** How a world begins, before any of it has been checked. */
interface Beginning {
  readonly seed?: number | undefined;
  readonly setup?: unknown;
  readonly rulesVersion?: number | undefined;
  readonly engine?: number | undefined;
  readonly seats?: readonly unknown[] | undefined;
}

/** All about a world that never changes, and so is shared with its clones. */
export class WorldConfig {
  readonly game: Game;
  readonly compiled: CompiledGame;
  readonly seed: number;
  readonly setup: object;
  readonly rulesVersion: number;
  readonly engine: number;
  /** The game's own map, which a flyer with a `space` replaces while it is present. */
  readonly space: Space;
  readonly rate: number | "turns";
  readonly dt: number;
  readonly players: number;
  /** Who had the seats at first. */
  readonly seats: readonly Seat[];
  /** For a replay of engine 1, whose worlds keep the hashes that they had in that release. */
  hashBasis: HashBasis | undefined;
  #withoutSeed: WorldConfig | undefined;
  #setupHash: string | undefined;
  #setupRoutes: Map<object, Route | undefined> | undefined;

  constructor(game: Game, beginning: Beginning) {
    const { seed = 0, setup = {}, rulesVersion = game.version, seats = [] } = beginning;
    if (!(Number.isInteger(rulesVersion) && rulesVersion >= 1 && rulesVersion <= game.version)) {
      throw new StateError(`rulesVersion: expected 1 to ${game.version}, found ${rulesVersion}`);
    }
    this.game = game;
    this.compiled = compile(game);
    this.seed = seed;
    this.rulesVersion = rulesVersion;
    this.engine = beginning.engine ?? ENGINE_VERSION;
    this.setup = placed("setup", () => this.#adopt(setup));
    this.space = this.resolve(game.space);
    this.rate = this.resolve(game.rate);
    this.players = this.resolve(game.players);
    if (this.rate !== "turns" && !(this.rate > 0)) {
      throw new RangeError(`rate: expected steps a second or "turns", found ${this.rate}`);
    }
    if (seats.length > this.players) {
      throw new StateError(`seats: expected at most ${this.players}, found ${seats.length}`);
    }
    this.dt = this.rate === "turns" ? 1 : 1 / this.rate;
    this.seats = Object.freeze(
      Array.from({ length: this.players }, (_, player) => readSeat(seats[player], player)),
    );
  }

  /** The same, for a world that must not tell its future. */
  get withoutSeed(): WorldConfig {
    const { game, setup, rulesVersion, engine } = this;
    this.#withoutSeed ??= new WorldConfig(game, { setup, rulesVersion, engine });
    return this.#withoutSeed;
  }

  /** How the world began, as a file says it. */
  origin(seats: readonly Seat[] = this.seats): GameStart {
    const { seed, rulesVersion, engine, game, compiled } = this;
    const writer = new Writer(compiled.schemas, true);
    return {
      seed,
      setup: writer.value(this.setup, ANY) as DataRecord,
      ...(rulesVersion !== game.version && { rulesVersion }),
      engine,
      ...(game.profile && { profileVersion: game.profile.version ?? 1 }),
      ...(!areDefault(seats) && { players: [...seats] }),
      ...(Object.keys(writer.lists).length > 0 && { lists: writer.lists }),
    };
  }

  /** The setup's hash is cached, because a setup may be large and replays hash often. */
  get setupHash(): string {
    this.#setupHash ??= this.hashOfSetup(this.setup);
    return this.#setupHash;
  }

  hashOfSetup(setup: unknown): string {
    const walker = new StateHasher(this.compiled.schemas, this.engine, undefined, true);
    walker.value(setup, ANY);
    return walker.hasher.finish();
  }

  /** How to reach an object from the setup, or `false` if it is no part of it. */
  routeTo(part: object): Route | undefined | false {
    this.#setupRoutes ??= routesFrom(this.setup);
    return this.#setupRoutes.has(part) && this.#setupRoutes.get(part);
  }

  /** Takes a private copy by way of its saved form, so that it is the same after a reload. */
  #adopt(given: unknown): object {
    const { schemas } = this.compiled;
    const setup = this.game.setup ? validate(this.game.setup, given) : given;
    if (!this.game.setup && Object.keys(Object(given)).length > 0) {
      throw new Fault(`${this.game.name} takes no setup`);
    }
    const writer = new Writer(schemas, true);
    const data = writer.value(setup, ANY);
    return freezeDeeply(new Reader(schemas, { lists: writer.lists }).value(data, ANY) as object);
  }

  /** The value that an option has for this setup. */
  resolve<Value>(option: PerSetup<object, Value>): Value {
    return typeof option === "function" ? (option as (setup: object) => Value)(this.setup) : option;
  }
}
