import { Random } from "@cosmic/math";
import type { DataRecord } from "@cosmic/state";
import type { Flyer } from "../flyers/flyer.ts";
import { HAS_SECRETS } from "../flyers/kinds.ts";
import { Copier } from "../saving/copier.ts";
import { offersTo, promptTo } from "./choices.ts";
import { castOf, eachFlyer } from "./each-flyer.ts";
import { Simulation } from "./simulation.ts";

/**
 * The key of a method that gives blanks for fields in which a flyer keeps notes about others, who
 * may be hidden. Unlike `seenBy`, it does not make a game one with secrets.
 */
export const BLANKS: unique symbol = /* @__PURE__ */ Symbol("blanks");

/** What a flyer's `seenBy` says: `null` hides it, and an object has values to put in place. */
export function coverOf(
  slot: number,
  player: number,
  simulation: Simulation,
): object | null | undefined {
  const { table } = simulation;
  if ((table.flags[slot]! & HAS_SECRETS) === 0) return undefined;
  return table.ask(slot, "seenBy", (flyer) => flyer.seenBy!(player, simulation));
}

/** A copy of a world with only what one player may know. Its scores are for the caller to fill in. */
export function veiledSimulation(original: Simulation, player: number): Simulation {
  const { config, table, ending } = original;
  const { schemas, inputs, kinds } = config.compiled;
  const held = original.held.map((input, seat) => (seat === player ? input : inputs.rest));
  const twin = new Simulation(config.withoutSeed, new Random(0), held);
  const covered: Flyer[] = [];
  const first = new Copier(schemas);
  let slot = 0;
  eachFlyer(table, schemas, (flyer, _, schema) => {
    const cover = coverOf(slot++, player, original);
    if (cover === null) return;
    const blanks = BLANKS in flyer && (flyer[BLANKS] as () => object)();
    covered.push(Object.assign(first.flyer(flyer, schema) as Flyer, blanks, cover));
  });
  // The covers' values are checked, and parted from the real world, by a second copy.
  const second = new Copier(schemas);
  eachFlyer(castOf(covered, kinds), schemas, (flyer, kind, schema) => {
    twin.table.append(second.flyer(flyer, schema) as Flyer, kind);
  });
  const choices = ending || player < 0 ? [] : offersTo(player, original);
  twin.veil = {
    player,
    choices: choices.map(({ choice }) => JSON.parse(JSON.stringify(choice)) as DataRecord),
    prompt: choices.length > 0 ? promptTo(player, original) : "",
    scores: [],
  };
  twin.seats = original.seats;
  // The real `nextId` would count the hidden flyers.
  twin.resume(original.steps, (covered.at(-1)?.id ?? 0) + 1, ending);
  return twin;
}
