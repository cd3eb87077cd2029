import * as v from "valibot";

/** `attract` is the village with no story, behind the start menu. */
export const setup = v.strictObject({ attract: v.optional(v.boolean()) });
