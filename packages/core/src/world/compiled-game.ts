import { hashData } from "@cosmic/state/internal";
import { CHOOSES, HAS_SECRETS, Kinds } from "../flyers/kinds.ts";
import type { Game } from "../game/game.ts";
import { InputReader } from "../input/read-input.ts";
import { freezeDeeply } from "../saving/objects.ts";
import { Schemas } from "../saving/schemas.ts";

/** What is worked out once for a game, and shared by all of its worlds. */
export interface CompiledGame {
  readonly kinds: Kinds;
  readonly schemas: Schemas;
  readonly inputs: InputReader;
  /** The name of the control that carries picks, if there is one. */
  readonly choiceControl: string | undefined;
}

const compiledGames: WeakMap<Game, CompiledGame> = /* @__PURE__ */ new WeakMap();

export function compile(game: Game): CompiledGame {
  let compiled = compiledGames.get(game);
  if (compiled) return compiled;
  const { resources = {}, controls } = game;
  for (const [name, resource] of Object.entries(resources)) {
    if (Object(resource) === resource) freezeDeeply(resource);
    else throw new TypeError(`resources.${name}: expected an object, found ${typeof resource}`);
  }
  compiled = {
    kinds: new Kinds(game.kinds),
    schemas: new Schemas(game),
    inputs: new InputReader(controls),
    choiceControl: Object.keys(controls).find((name) => controls[name]!.type === "choice"),
  };
  const chooser = compiled.kinds.all.find(({ traits }) => traits & CHOOSES);
  if (chooser && compiled.choiceControl === undefined) {
    throw new TypeError(`kinds.${chooser.name}: nobody can pick; add a choice() to the controls`);
  }
  compiledGames.set(game, compiled);
  return compiled;
}

/** A fingerprint of a game's maps and tables, which two peers must agree on. */
export function resourcesHash(game: Game): string {
  return hashData(compile(game).schemas.resources.hashes());
}

/** Whether any of a game's flyers has `seenBy`. */
export function hasSecrets(game: Game): boolean {
  return (compile(game).kinds.traits & HAS_SECRETS) !== 0;
}
