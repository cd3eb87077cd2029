import type { Flyer, Step } from "@cosmic/core";
import type { Opening } from "../rules/opening.ts";

/** An addition to the base game: its flyers, and how they are added at the start. */
export interface Variant {
  readonly kinds: Readonly<Record<string, new () => Flyer>>;
  join(step: Step, opening: Opening): void;
}

/** The names of the variants, in the order that they join a game. */
export const VARIANTS = ["duel", "refuel", "shatter", "laser"] as const;

/** One of {@link VARIANTS}. */
export type VariantName = (typeof VARIANTS)[number];
