import { type Drawing, ease, lerp, place, type View } from "@cosmic/core";
import type { Mission } from "../mission.ts";
import { setup } from "../setup.ts";
import { craft, landed, wreck } from "./craft.ts";
import { debrief } from "./debrief.ts";
import { altimeter, gauges, turnClock } from "./gauges.ts";
import { moon } from "./moon.ts";
import { PAD } from "./theme.ts";

/** The height on screen of the top of the flight. */
const SKY = 480;

/** The whole screen: the flight, then the touchdown, then the debrief fading in above it. */
export function picture({ lander, altitudes, burn }: Mission, view: View): Drawing {
  const start = view.setup(setup);
  const altitude = lerp(altitudes.at(-2) ?? lander.altitude, lander.altitude, view.blend);
  // A lander that climbs above its start stays in the picture, and the scale shrinks instead.
  const scale = SKY / Math.max(start.altitude, altitude);
  const touchdown = lander.hasCrashed ? wreck : landed;
  const debriefing = ease("inOut", 2 * (view.afterEnd - 1.2));
  const instruments = [
    altimeter(altitude, scale),
    gauges({ ...lander, altitude: Math.round(altitude) }, start.fuel),
    start.mode === "real-time" && !lander.isDown && turnClock(view.blend),
  ];
  return [
    moon,
    place(altitude > 0 ? craft(burn, view.blend) : touchdown(view.afterEnd), {
      x: PAD.x,
      y: PAD.y - altitude * scale,
    }),
    place(instruments, { alpha: 1 - debriefing }),
    debriefing > 0 && place(debrief(start, lander, altitudes), { alpha: debriefing }),
  ];
}
