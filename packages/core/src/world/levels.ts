import type { Space } from "@cosmic/math";
import type { Flyer } from "../flyers/flyer.ts";
import { FlyerError } from "../flyers/flyer-error.ts";
import { HAS_SPACE } from "../flyers/kinds.ts";
import { Level } from "../flyers/level.ts";
import { Copier } from "../saving/copier.ts";
import { type Cast, castOf, eachFlyer } from "./each-flyer.ts";
import type { FlyerTable } from "./flyer-table.ts";
import type { Simulation } from "./simulation.ts";
import type { Step } from "./step.ts";

/**
 * The key of a flyer's method that runs after loading, and when its room is entered again, to bring
 * in what an update has added. It must do nothing if the game has not changed.
 */
export const LOADED: unique symbol = /* @__PURE__ */ Symbol("loaded");

/** The flyers of a level that has been left. Nothing ever changes them, so clones share them. */
export interface Room extends Cast {
  /** Its hash, and what that was worked out for. */
  hashed?: { readonly basis: object | undefined; readonly hash: string };
}

/** Rooms by name. The map is replaced and never altered. */
export type Rooms = ReadonlyMap<string, Room>;

export const NO_ROOMS: Rooms = /* @__PURE__ */ new Map();

/** Swaps the present level's flyers for another's: new ones, or those that it remembers. */
export function changeLevel(simulation: Simulation, given: Level, forgotten: string[]): void {
  const { table } = simulation;
  const { name } = table.known.of(given);
  try {
    const kept = given.keeps?.() ?? [];
    const leavers = table.flyers.filter((flyer) => !kept.some((kind) => flyer instanceof kind));
    remember(simulation, leavers);
    forgetRooms(simulation, forgotten);
    for (const flyer of leavers) table.remove(flyer);
    table.commit();
    const level = returnTo(simulation, given.rememberAs?.()) ?? startAfresh(simulation, given);
    level.onEntry?.(simulation, given);
    table.commit();
  } catch (cause) {
    throw cause instanceof FlyerError ? cause : new FlyerError(name, "start", cause);
  }
}

export function forgetRooms(simulation: Simulation, names: string[]): void {
  if (names.length === 0) return;
  simulation.rooms = new Map([...simulation.rooms].filter(([name]) => !names.includes(name)));
  names.length = 0;
}

export function catchUpWithUpdate(step: Step, flyers: readonly Flyer[]): void {
  for (const flyer of [...flyers]) (flyer as { [LOADED]?(step: Step): void })[LOADED]?.(step);
}

/** The map that the newest flyer with a `space` gives. */
export function spaceOf(table: FlyerTable): Space | undefined {
  if ((table.traits & HAS_SPACE) === 0) return undefined;
  return table.ask(table.slotsWith(HAS_SPACE).at(-1)!, "space", (flyer) => {
    const space = flyer.space!();
    if (typeof space?.wraps === "boolean") return space;
    throw new TypeError(
      "expected a torus or a bounded map; rename a method that gives anything else",
    );
  });
}

function remember(simulation: Simulation, leavers: readonly Flyer[]): void {
  const name = levelAmong(leavers)?.rememberAs?.();
  if (name === undefined) return;
  // A copy, since the rules may still hold the flyers themselves.
  const { known } = simulation.table;
  const room = castOf(copiesOf(castOf(leavers, known), simulation), known);
  simulation.rooms = new Map(simulation.rooms).set(String(name), room);
}

export function returnTo(simulation: Simulation, name: string | undefined): Level | undefined {
  const room = name !== undefined && simulation.rooms.get(String(name));
  if (!room) return undefined;
  const flyers = copiesOf(room, simulation);
  forgetRooms(simulation, [String(name)]);
  simulation.table.restore(flyers);
  simulation.followSpace();
  catchUpWithUpdate(simulation, flyers);
  simulation.table.commit();
  return levelAmong(flyers);
}

function startAfresh(simulation: Simulation, level: Level): Level {
  simulation.table.add(level);
  simulation.table.commit();
  simulation.followSpace();
  level.start?.(simulation);
  simulation.table.commit();
  return level;
}

function levelAmong(flyers: readonly Flyer[]): Level | undefined {
  return flyers.findLast((flyer) => flyer instanceof Level);
}

function copiesOf(cast: Cast, { config: { compiled } }: Simulation): Flyer[] {
  const copier = new Copier(compiled.schemas);
  const copies: Flyer[] = [];
  eachFlyer(cast, compiled.schemas, (flyer, _, schema) => {
    copies.push(copier.flyer(flyer, schema) as Flyer);
  });
  return copies;
}
