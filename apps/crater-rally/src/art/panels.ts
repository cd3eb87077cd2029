import { box, circle, type Drawing, line, place, polar } from "@cosmic/core";
import { label, shortName } from "./lettering.ts";
import { inked, points } from "./outline.ts";
import { CREAM, INK, RACER_COLORS, SUN } from "./palettes.ts";

const DIAL = 34;

/** The moon from afar, with each racer's share of the way round it. The line is at the top. */
export function moonDial(
  lap: string,
  racers: readonly { player: number; share: number }[],
  own: number,
): Drawing {
  const dot = ({ player, share }: (typeof racers)[number]): Drawing => {
    const { x, y } = polar(360 * share - 90, DIAL + 4);
    const size = player === own ? 7 : 4.5;
    return place(circle(size, inked(RACER_COLORS[player], 1.5)), { x, y, layer: size });
  };
  return [
    circle(DIAL, { fill: INK, stroke: CREAM, alpha: 0.85 }),
    line(points(0, 6 - DIAL, 0, -DIAL - 12), { stroke: CREAM, lineWidth: 3 }),
    label("LAP", 12, { y: -13 }),
    label(lap, 22, { y: 7 }),
    racers.map(dot),
  ];
}

const BARS = 10;

export function fuelGauge(fuel: number, isBurning: boolean): Drawing {
  const bar = box(13, 14, { fill: isBurning ? SUN : "#8dfcff" });
  return [
    box(236, 24, { fill: INK, alpha: 0.85 }),
    label("BOOST", 15, { x: -84 }),
    Array.from({ length: BARS }, (_, at) => {
      const alpha = 0.12 + Math.min(Math.max(fuel * BARS - at, 0), 0.88);
      return place(bar, { x: -40 + 16 * at, alpha });
    }),
  ];
}

interface Row {
  readonly player: number;
  readonly name: string;
  readonly time: string;
  readonly gained: number;
  readonly points: number;
}

/** It hangs below its origin. */
export function resultsTable(title: string, rows: readonly Row[], own: number): Drawing {
  const height = 52 + 25 * rows.length;
  const lines = rows.map(({ player, name, time, gained, points }, at) => {
    const cells = [
      player === own && box(444, 25, { fill: CREAM, alpha: 0.16 }),
      label(`${at + 1} ${shortName(name)}`, 18, {
        color: RACER_COLORS[player],
        align: "left",
        x: -212,
      }),
      label(time, 18, { align: "right", x: 90 }),
      label(`+${gained}`, 18, { align: "right", x: 156 }),
      label(`${points}`, 18, { color: SUN, align: "right", x: 212 }),
    ];
    return place(cells, { y: 55 + 25 * at });
  });
  return [
    place(box(460, height, { fill: INK, stroke: CREAM, alpha: 0.9 }), { y: height / 2 }),
    label(title, 22, { color: SUN, y: 23 }),
    lines,
  ];
}
