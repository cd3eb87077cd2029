import type { Space } from "@cosmic/math";
import { type DataRecord, hashData } from "@cosmic/state";
import { Kinds } from "../flyers/kinds.ts";
import type { Game, PerSetup } from "../game/game.ts";
import { InputReader } from "../input/read-input.ts";
import { Codecs } from "../saving/codecs.ts";
import { Fault, placed, validate } from "../saving/fault.ts";

/** What is worked out once for a game, and shared by all of its worlds. */
export interface CompiledGame {
  readonly kinds: Kinds;
  readonly codecs: Codecs;
  readonly inputs: InputReader;
}

const compiledGames: WeakMap<Game, CompiledGame> = /* @__PURE__ */ new WeakMap();

export function compile(game: Game): CompiledGame {
  const compiled = compiledGames.get(game) ?? {
    kinds: new Kinds(game.kinds),
    codecs: new Codecs(game.parts),
    inputs: new InputReader(game.controls),
  };
  compiledGames.set(game, compiled);
  return compiled;
}

/** All about a world that never changes, and so is shared with its clones. */
export class WorldConfig {
  readonly game: Game;
  readonly compiled: CompiledGame;
  readonly seed: number;
  readonly setup: object;
  readonly space: Space;
  readonly rate: number | "turns";
  readonly dt: number;
  readonly players: number;
  #setupHash: string | undefined;

  constructor(game: Game, seed: number, setup: unknown) {
    this.game = game;
    this.compiled = compile(game);
    this.seed = seed;
    this.setup = placed("setup", () => this.#adopt(setup));
    this.space = this.#resolve(game.space);
    this.rate = this.#resolve(game.rate);
    this.players = this.#resolve(game.players);
    if (this.rate !== "turns" && !(this.rate > 0)) {
      throw new RangeError(`rate: expected steps a second or "turns", found ${this.rate}`);
    }
    this.dt = this.rate === "turns" ? 1 : 1 / this.rate;
  }

  get savedSetup(): DataRecord {
    return this.compiled.codecs.loose.encode(this.setup, undefined, 0) as DataRecord;
  }

  /** Kept, because a setup may hold a whole map and replays hash often. */
  get setupHash(): string {
    this.#setupHash ??= hashData(this.savedSetup);
    return this.#setupHash;
  }

  /** Takes a private copy by way of its saved form, so that it is the same after a reload. */
  #adopt(given: unknown): object {
    const { loose } = this.compiled.codecs;
    const setup = this.game.setup ? validate(this.game.setup, given) : given;
    if (!this.game.setup && Object.keys(Object(given)).length > 0) {
      throw new Fault(`${this.game.name} takes no setup`);
    }
    return freezeAll(loose.decode(loose.encode(setup, undefined, 0))) as object;
  }

  #resolve<Value>(option: PerSetup<object, Value>): Value {
    return typeof option === "function" ? (option as (setup: object) => Value)(this.setup) : option;
  }
}

function freezeAll(value: unknown): unknown {
  if (typeof value === "object" && value !== null) Object.values(value).forEach(freezeAll);
  return Object.freeze(value);
}
