import type { Space } from "@cosmic/math";
import { type DataRecord, type GameStart, hashData, StateError } from "@cosmic/state";
import type { Game, PerSetup } from "../game/game.ts";
import { Fault, placed, validate } from "../saving/fault.ts";
import { freezeDeeply, type Route, routesFrom } from "../saving/objects.ts";
import { Reader } from "../saving/reader.ts";
import { ANY } from "../saving/schema.ts";
import { Writer } from "../saving/writer.ts";
import { type CompiledGame, compile } from "./compiled-game.ts";

/** All about a world that never changes, and so is shared with its clones. */
export class WorldConfig {
  readonly game: Game;
  readonly compiled: CompiledGame;
  readonly seed: number;
  readonly setup: object;
  readonly rulesVersion: number;
  /** The game's own map, which a `SizedLevel` replaces while it is present. */
  readonly space: Space;
  readonly rate: number | "turns";
  readonly dt: number;
  readonly players: number;
  #setupHash: string | undefined;
  #setupRoutes: Map<object, Route | undefined> | undefined;

  constructor(game: Game, seed: number, setup: unknown, rulesVersion: number = game.version) {
    if (!(Number.isInteger(rulesVersion) && rulesVersion >= 1 && rulesVersion <= game.version)) {
      throw new StateError(`rulesVersion: expected 1 to ${game.version}, found ${rulesVersion}`);
    }
    this.game = game;
    this.compiled = compile(game);
    this.seed = seed;
    this.rulesVersion = rulesVersion;
    this.setup = placed("setup", () => this.#adopt(setup));
    this.space = this.#resolve(game.space);
    this.rate = this.#resolve(game.rate);
    this.players = this.#resolve(game.players);
    if (this.rate !== "turns" && !(this.rate > 0)) {
      throw new RangeError(`rate: expected steps a second or "turns", found ${this.rate}`);
    }
    this.dt = this.rate === "turns" ? 1 : 1 / this.rate;
  }

  /** How the world began, as a file says it, with the hashes of the setup's resources and of these. */
  origin(resourceNames: Iterable<string> = []): GameStart {
    const { seed, rulesVersion, game, compiled } = this;
    const writer = new Writer(compiled.schemas, true);
    const setup = writer.value(this.setup, ANY) as DataRecord;
    const names = new Set([...writer.resourceNames, ...resourceNames]);
    return {
      seed,
      setup,
      ...(rulesVersion !== game.version && { rulesVersion }),
      ...(names.size > 0 && { resources: compiled.schemas.resources.hashes(names) }),
    };
  }

  /** The setup's hash is cached, because a setup may be large and replays hash often. */
  get setupHash(): string {
    this.#setupHash ??= hashData(this.origin().setup);
    return this.#setupHash;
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
    const data = new Writer(schemas, true).value(setup, ANY);
    return freezeDeeply(new Reader(schemas).value(data, ANY) as object);
  }

  #resolve<Value>(option: PerSetup<object, Value>): Value {
    return typeof option === "function" ? (option as (setup: object) => Value)(this.setup) : option;
  }
}
