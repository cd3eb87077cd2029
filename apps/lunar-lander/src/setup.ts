import { button, dial } from "@cosmic/core";
import * as v from "valibot";
import { LIMITS } from "./lander.ts";

/** How long a turn's motion takes on screen, and how often turns pass in real time. */
export const TURN_SECONDS = 0.5;

export const controls = {
  thrust: dial({
    label: "Thrust",
    min: 0,
    max: LIMITS.fuel[1],
    // No landing from the menu's starts needs more in one turn.
    offer: 15,
    when: { mode: "turns" },
  }),
  burn: button({
    label: "Thrust",
    keys: ["Space", "ArrowUp", "KeyW"],
    pad: ["A", "Up", "RT"],
    click: true,
    touch: "Thrust",
    when: { mode: "real-time" },
  }),
};

function whole([min, max]: readonly [number, number]): v.GenericSchema<number> {
  const message = `expected a whole number from ${min} to ${max}`;
  return v.pipe(
    v.number(message),
    v.integer(message),
    v.minValue(min, message),
    v.maxValue(max, message),
  );
}

export const setup = v.strictObject({
  mode: v.optional(v.picklist(["turns", "real-time"]), "turns"),
  altitude: v.optional(whole(LIMITS.altitude), 200),
  velocity: v.optional(whole(LIMITS.velocity), 0),
  fuel: v.optional(whole(LIMITS.fuel), 30),
});

/** The mode and the start of a game. */
export type Setup = v.InferOutput<typeof setup>;

/** A lander in a save: whole numbers, not underground, and with no more than a full tank. */
export const savedLander = v.strictObject({
  altitude: whole([0, Number.MAX_SAFE_INTEGER]),
  velocity: whole([-1_000_000, 1_000_000]),
  fuel: whole(LIMITS.fuel),
});
