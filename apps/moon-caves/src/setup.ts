import * as v from "valibot";
import { maps } from "./maps.ts";

export const caveNumber = v.picklist(maps.map((_, index) => index + 1));

export const setup = v.strictObject({
  /** The cave to begin in, counted from 1. */
  cave: v.optional(caveNumber, 1),
});

/** Where a game begins. */
export type Setup = v.InferOutput<typeof setup>;
