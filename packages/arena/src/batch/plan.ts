import type { Batch, BatchOptions } from "./batch.ts";

/** The names and seeds that a batch's results will have, known before it is played. */
export function planBatch(
  options: Pick<BatchOptions, "bots" | "maps" | "seeds">,
): Pick<Batch, "bots" | "maps" | "seeds"> {
  const bots = options.bots.map((bot) => bot.name || "bot");
  const maps = options.maps?.map(({ name }) => name) ?? [""];
  return {
    bots: toldApart(bots),
    maps: toldApart(maps),
    seeds: [...new Set(options.seeds ?? [0])],
  };
}

/** Results are told apart by name, so a second "greedy" becomes "greedy (2)". */
function toldApart(names: readonly string[]): string[] {
  const taken = new Set<string>();
  for (const given of names) {
    let name = given;
    for (let copy = 2; taken.has(name); copy++) name = `${given} (${copy})`;
    taken.add(name);
  }
  return [...taken];
}
