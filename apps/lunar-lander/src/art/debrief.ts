import { box, circle, type Drawing, line, place, text } from "@cosmic/core";
import { LunarLander } from "../lander.ts";
import { type Plan, planLanding } from "../planner.ts";
import type { Setup } from "../setup.ts";
import { COLORS, points } from "./theme.ts";

const PLOT = { x: 130, y: 420, width: 600, height: 240 };

/** The player's descent plotted beside the best one, with the fuel that each burnt. */
export function debrief(start: Setup, lander: LunarLander, flown: readonly number[]): Drawing {
  const best = planLanding(new LunarLander(start), { oneAtATime: start.mode === "real-time" });
  const ideal = best ? [start.altitude, ...best.altitudes] : [];
  const turns = Math.max(flown.length, ideal.length) - 1;
  const top = [...flown, ...ideal].reduce((highest, next) => Math.max(highest, next));
  const used = start.fuel - lander.fuel;
  const color = lander.hasCrashed ? COLORS.danger : COLORS.gold;

  const curve = (altitudes: readonly number[], stroke: string, lineWidth: number): Drawing => {
    const path = altitudes.map((altitude, turn) => ({
      x: (PLOT.width * turn) / turns,
      y: (-PLOT.height * altitude) / top,
    }));
    const dots =
      turns <= 60 && path.map((at) => place(circle(lineWidth + 1, { fill: stroke }), at));
    return [line(path, { stroke, lineWidth, glow: 4 }), dots];
  };
  const plot = [
    line(points(0, -PLOT.height, 0, 0, PLOT.width, 0), { stroke: COLORS.label, lineWidth: 1 }),
    caption(top, -14, -PLOT.height, "right"),
    caption(0, -14, 0, "right"),
    caption(`turn ${turns}`, PLOT.width, 28, "right"),
    caption("altitude by turn", 0, 28, "left"),
    best && curve(ideal, COLORS.safe, 4),
    curve(flown, color, 2),
  ];
  return [
    place(box(752, 452, { fill: "#000", stroke: COLORS.faint }), { x: 400, y: 250 }),
    caption(judgement(lander, used, best), 400, 60, "center", COLORS.white),
    caption(summary("You ", used, flown.length - 1, lander.velocity), 130, 104, "left", color),
    best &&
      caption(
        summary("Best", best.fuelUsed, ideal.length - 1, best.touchdownVelocity),
        130,
        136,
        "left",
        COLORS.safe,
      ),
    place(plot, PLOT),
  ];
}

function judgement(lander: LunarLander, used: number, best: Plan | undefined): string {
  if (!best) return "No pilot could have landed from there";
  if (lander.hasCrashed && used >= best.fuelUsed) return "You burnt enough, but at the wrong time";
  if (lander.hasCrashed) return `Burning ${best.fuelUsed} would have been enough`;
  if (used === best.fuelUsed) return "Perfect: not a drop wasted";
  return `You burnt ${used - best.fuelUsed} more than you needed`;
}

function summary(who: string, burnt: number, turns: number, velocity: number): string {
  return `${who}  burnt ${burnt}, turns ${turns}, touchdown ${velocity}`;
}

function caption(
  words: string | number,
  x: number,
  y: number,
  align: "left" | "center" | "right",
  fill = COLORS.label,
): Drawing {
  return place(text(words, { size: 24, fill, align }), { x, y });
}
