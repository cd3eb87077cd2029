import * as v from "valibot";
import * as first from "./games.js";

/** A later version of the game, which has renamed a kind. */
export const vault = {
  ...first.vault,
  version: 2,
  kinds: { Book: first.Ledger, Safe: first.Safe, Mole: first.Mole },
  migrations: {
    1(save) {
      for (const flyer of save.flyers) if (flyer.kind === "Ledger") flyer.kind = "Book";
    },
  },
};

/** Its setup has gained a field, and its usual length has changed. */
export const dash = {
  ...first.dash,
  setup: v.object({
    ...first.dash.setup.entries,
    steps: v.optional(v.number(), 300),
    wind: v.optional(v.boolean(), false),
  }),
};
