import * as v from "valibot";

export const setup = v.pipe(
  v.strictObject({
    mode: v.optional(v.picklist(["arcade", "classic", "attract"]), "arcade"),
    /** How many people take turns at the one set of controls. */
    players: v.optional(v.picklist([1, 2]), 1),
  }),
  v.check(
    ({ mode, players }) => mode === "arcade" || players === 1,
    "only the arcade mode is for two players",
  ),
);

/** The mode of a game, and how many play it. */
export type Setup = v.InferOutput<typeof setup>;
