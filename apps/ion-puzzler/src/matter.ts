import * as v from "valibot";

export const MATTERS = ["red", "green", "blue", "debris"] as const;

/** What a piece is: a particle of one colour, or debris. */
export type Matter = (typeof MATTERS)[number];

export type Color = Exclude<Matter, "debris">;

export const anyMatter = v.picklist(MATTERS);
