import * as v from "valibot";

/** The tracks, in the order of the cup. The last is made from the seed. */
export const TRACK_NAMES = ["dust", "glass", "cinder", "wild"] as const;
export type TrackName = (typeof TRACK_NAMES)[number];

export const trackName = v.picklist(TRACK_NAMES);

const upTo = (most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(most));

export const setup = v.strictObject({
  /** One track, or the cup, which is a race on each. */
  track: v.optional(v.picklist(["cup", ...TRACK_NAMES]), "cup"),
  /** One alone races the clock. */
  racers: v.optional(upTo(8), 4),
  laps: v.optional(upTo(9), 3),
});

/** Where a game is raced, by how many, and for how long. */
export type Setup = v.InferOutput<typeof setup>;
