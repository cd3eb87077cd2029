import {
  box,
  circle,
  type Drawing,
  lerp,
  place,
  polygon,
  Random,
  sinDeg,
  type View,
  vector,
  wrap,
} from "@cosmic/core";
import {
  type Area,
  BARRIER,
  COLUMNS,
  columnX,
  FLOW,
  PLAY,
  ROWS,
  rowY,
  STORAGE,
  UNIT,
  WIDTH,
} from "../field.ts";
import type { Matter } from "../matter.ts";
import { HULL } from "./hull.ts";
import { COLORS, DANGER } from "./palette.ts";

const GATE_Y = STORAGE.top - BARRIER / 2;
const ARROW = [vector(-15, -8), vector(15, -8), vector(0, 10)];

function band({ top, bottom }: Pick<Area, "top" | "bottom">, fill: string): Drawing {
  return place(box(WIDTH, bottom - top, { fill }), { x: WIDTH / 2, y: (top + bottom) / 2 });
}

function inEachColumn(draw: (x: number) => Drawing): Drawing {
  return Array.from({ length: COLUMNS }, (_, column) => draw(columnX(column)));
}

const SOCKET = circle(UNIT / 2 - 8, { fill: "#c6c6c6" });
const GATE = polygon(ARROW, { fill: "#262626" });

/** The same sky in every picture, from a stream that is not the world's. */
function stars(): Drawing {
  const random = new Random(3040);
  return Array.from({ length: 26 }, () =>
    place(circle(random.between(1, 2.2), { fill: "#595959" }), {
      x: random.between(8, WIDTH - 8),
      y: random.between(PLAY.top + 8, PLAY.bottom - 8),
    }),
  );
}

const STREAK = box(3, 44, { fill: "#e6eef8" });
/** Across the field, and how many times each streak crosses the flow area in twenty seconds. */
const STREAKS = [
  [28, 7],
  [74, 11],
  [118, 8],
  [146, 13],
  [256, 9],
  [288, 12],
  [334, 6],
  [372, 10],
] as const;

/** Streaks that show which way the ions stream. They fade out at both ends of the flow area. */
function stream(time: number): Drawing {
  return STREAKS.map(([x, pace]) => {
    const along = wrap((time * pace) / 20 + x / 97, 1);
    return place(STREAK, {
      x,
      y: lerp(FLOW.top + 22, FLOW.bottom - 22, along),
      alpha: sinDeg(along * 180),
    });
  });
}

const NOZZLE = polygon([vector(-62, 0), vector(62, 0), vector(46, 12), vector(-46, 12)], {
  fill: "#39456b",
});

const BACKDROP = [
  HULL,
  band({ top: FLOW.top, bottom: STORAGE.bottom }, "#000"),
  band(FLOW, "#fff"),
  band(PLAY, "#404040"),
  stars(),
  place(NOZZLE, { x: WIDTH / 2 }),
  band(STORAGE, "#d3d3d3"),
  inEachColumn((x) => Array.from({ length: ROWS }, (_, row) => place(SOCKET, { x, y: rowY(row) }))),
  inEachColumn((x) => place(GATE, { x, y: GATE_Y })),
];

const LANE = box(UNIT, STORAGE.bottom - STORAGE.top, { fill: "#fff", alpha: 0.55 });
const LIT_GATE = polygon(ARROW, { fill: "#fff" });
const SHUT_GATE = box(UNIT - 16, 12, { fill: DANGER });

/** The piece that will land next, and the column that it is over. */
interface Landing {
  readonly column: number;
  readonly matter: Matter;
}

/** The three areas and their barriers, with the full columns shut and the next landing shown. */
export function stationLook(
  heights: readonly number[],
  next: Landing | undefined,
  view: View,
): Drawing {
  const pulse = 0.75 + 0.25 * sinDeg(view.time * 720);
  const shutGates = heights.map(
    (height, column) =>
      height >= ROWS && place(SHUT_GATE, { x: columnX(column), y: GATE_Y, alpha: pulse }),
  );
  return place(
    [BACKDROP, stream(view.time), next && preview(next, heights[next.column] ?? 0), shutGates],
    {
      layer: -1,
    },
  );
}

/** Lights the column that a piece would take, with a ring where it would land. */
function preview({ column, matter }: Landing, row: number): Drawing {
  const x = columnX(column);
  if (row >= ROWS) return undefined;
  const ring = circle(UNIT / 2 - 8, { stroke: COLORS[matter], lineWidth: 5, alpha: 0.7 });
  return [
    place(LANE, { x, y: (STORAGE.top + STORAGE.bottom) / 2 }),
    place(LIT_GATE, { x, y: GATE_Y }),
    place(ring, { x, y: rowY(row) }),
  ];
}
