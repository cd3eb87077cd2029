import * as v from "valibot";

export const setup = v.pipe(
  v.strictObject({
    mode: v.optional(v.picklist(["arcade", "classic", "team", "attract"]), "arcade"),
    /** How many take turns at the one ship in Arcade, or fly at once in a team. */
    players: v.optional(v.picklist([1, 2, 3, 4])),
  }),
  v.transform(({ mode, players = mode === "team" ? 2 : 1 }) => ({ mode, players })),
  v.check(({ mode, players }) => mode !== "team" || players > 1, "a team has two to four players"),
  v.check(
    ({ mode, players }) => mode === "team" || players < 3,
    "only a team has over two players",
  ),
  v.check(
    ({ mode, players }) => mode === "arcade" || mode === "team" || players === 1,
    "only the arcade mode is for two players who take turns",
  ),
);

/** The mode of a game, and how many play it. */
export type Setup = v.InferOutput<typeof setup>;
