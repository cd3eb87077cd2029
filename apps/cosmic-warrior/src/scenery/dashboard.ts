import { box, type Drawing, Flyer, hud, place, sinDeg, text, type View } from "@cosmic/core";
import { config } from "../course/config.ts";
import { COLORS, playerColor, secondsSince } from "../look/pen.ts";
import { Spaceship } from "../rules/spaceship.ts";

export const DASHBOARD_HEIGHT = 56;
const MARGIN = 14;
const SEGMENT = 10;
const WARNING_SECONDS = 1.4;

/** Each spaceship's score and fuel, in a strip above the map. */
export class Dashboard extends Flyer {
  override draw(view: View): Drawing {
    const ships = view.every(Spaceship);
    const width = view.screen.width / ships.length;
    return ships.map((ship, seat) =>
      hud(panel(ship, width, ships.length > 1, view), { x: seat * width, y: DASHBOARD_HEIGHT / 2 }),
    );
  }
}

function panel(ship: Spaceship, width: number, isShared: boolean, view: View): Drawing {
  const size = isShared ? 22 : 26;
  const name = isShared ? `P${ship.player + 1}` : "SCORE";
  const score = text(`${name} ${ship.score}`, {
    size,
    bold: true,
    align: "left",
    fill: playerColor(ship.player),
  });
  const fuel = text(`FUEL ${ship.fuel}`, {
    size,
    bold: true,
    align: "right",
    fill: fuelColor(ship),
  });
  const segments = isShared ? 16 : 40;
  return [
    place(score, { x: MARGIN }),
    place(gauge(ship, segments), { x: width - MARGIN - 6 * size - segments * SEGMENT }),
    place(fuel, { x: width - MARGIN }),
    place(warning(ship, view), { x: width / 2, y: DASHBOARD_HEIGHT }),
  ];
}

/** A bar cut into lamps, with a wider cut at each warning's level. */
function gauge(ship: Spaceship, segments: number): Drawing {
  const lit = ship.fuel > 0 ? Math.ceil(segments * Math.min(1, ship.fuel / ship.startingFuel)) : 0;
  const bar = (lamps: number, fill: string): Drawing =>
    lamps > 0 && place(box(lamps * SEGMENT, 18, { fill }), { x: (lamps * SEGMENT) / 2 });
  const cuts = Array.from({ length: segments }, (_, at) => {
    const width = at % (segments / 4) === 0 ? 5 : 2;
    return at > 0 && place(box(width, 20, { fill: COLORS.space }), { x: at * SEGMENT });
  });
  return [bar(segments, "#141c2e"), bar(lit, fuelColor(ship)), cuts];
}

function fuelColor({ fuel, startingFuel }: Spaceship): string {
  const passed = config.fuelWarnings.filter((percent) => fuel * 100 <= startingFuel * percent);
  return [COLORS.fuel, COLORS.caution, COLORS.warning][passed.length] ?? COLORS.danger;
}

function warning(ship: Spaceship, view: View): Drawing {
  if (view.ending) return undefined;
  const style = { size: 22, bold: true, fill: fuelColor(ship) };
  if (!ship.flying) return text("OUT OF FUEL", style);
  const alpha = 0.75 + 0.25 * sinDeg(view.time * 1400);
  if (ship.fuel < config.fuelToShoot) return place(text("TOO LOW TO SHOOT", style), { alpha });
  const percent = config.fuelWarnings[ship.warnings - 1];
  const isFresh = secondsSince(ship.warnedAt, view) < WARNING_SECONDS;
  return percent !== undefined && isFresh && place(text(`${percent}% FUEL`, style), { alpha });
}
