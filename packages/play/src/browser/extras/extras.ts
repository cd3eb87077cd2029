import type { Game, Menu } from "@cosmic/core";

/** Parts of the host that only some games need. A game downloads those that it does. */
export interface Extras {
  readonly assets?: typeof import("./assets.ts") | undefined;
  readonly bots?: typeof import("./bot-seat.ts") | undefined;
  readonly choices?: typeof import("./choices.ts") | undefined;
  readonly desk?: typeof import("./desk.ts") | undefined;
  readonly log?: typeof import("./log.ts") | undefined;
  readonly speeds?: typeof import("./speeds.ts") | undefined;
  readonly scores?: typeof import("./high-scores.ts") | undefined;
}

export async function loadExtras(game: Game): Promise<Extras> {
  const { menu = {}, controls, rate } = game;
  const hasBots = pilotsOf(game).length > 0;
  const hasDial = Object.values(controls).some(({ type }) => type === "dial");
  const [assets, bots, choices, desk, log, scores, speeds] = await Promise.all([
    game.assets && import("./assets.ts"),
    hasBots ? import("./bot-seat.ts") : undefined,
    hasBots || menu.options || menu.importer || menu.speeds ? import("./choices.ts") : undefined,
    hasDial || menu.hint || typeof rate !== "number" ? import("./desk.ts") : undefined,
    menu.log ? import("./log.ts") : undefined,
    game.score && import("./high-scores.ts"),
    menu.speeds && import("./speeds.ts"),
  ]);
  return { assets, bots, choices, desk, log, scores, speeds };
}

/** The bots that may take a seat in a game. */
export function pilotsOf({ menu, autopilot }: Game): NonNullable<Menu["pilots"]> {
  const own = autopilot && [{ label: "Autopilot", create: () => ({ decide: autopilot }) }];
  return menu?.pilots ?? own ?? [];
}
