import type { Census, Input } from "@cosmic/core";
import type { controls } from "./controls.ts";
import { columnX, PLAY, ROWS, UNIT, WIDTH } from "./field.ts";
import { Fighter } from "./fighter.ts";
import type { Color, Matter } from "./matter.ts";
import { LoosePiece } from "./pieces/loose-piece.ts";
import { piles } from "./pieces/stored-piece.ts";
import { groupsIn } from "./storage/groups.ts";

/** Red, green and blue side by side: every row clears, and so does every pile of three. */
const HOME_COLUMNS = { red: 1, green: 2, blue: 3 };
/** From the fighter's centre to that of a piece that touches it. */
const REACH = 1.25 * UNIT;
/** Well off the cap, where a piece slides down the fighter's shoulder. */
const SHOULDER = 0.7 * UNIT;
/** More than half the fastest stride, so that the fighter stops and does not dither. */
const NEAR_ENOUGH = 4;

/** Plays with the four arrows: it catches debris on the cap, and herds each colour to its column. */
export function autopilot(world: Census): Input<typeof controls> {
  const fighter = world.first(Fighter);
  if (!fighter) return {};
  const pieces = world.every(LoosePiece);
  const next = pieces.find((piece) => piece.y < fighter.y);
  const across = arrow((next ? stationFor(next, fighter, world) : fighter.x) - fighter.x);
  const down = arrow((PLAY.top + PLAY.bottom) / 2 - fighter.y);
  const ahead = fighter.position.plus({ x: across * 2 * NEAR_ENOUGH, y: 0 });
  const isInTheWay = (piece: LoosePiece): boolean =>
    piece.y >= fighter.y && ahead.minus(piece).length < REACH;
  return { across: pieces.some(isInTheWay) ? 0 : across, down };
}

function arrow(distance: number): number {
  return Math.abs(distance) < NEAR_ENOUGH ? 0 : Math.sign(distance);
}

/** Where across the field the fighter should be, to deal with a piece. */
function stationFor(piece: LoosePiece, fighter: Fighter, world: Census): number {
  if (piece.matter === "debris") return piece.x;
  const goal = columnX(columnFor(piece.matter, world));
  const fighterSide = Math.sign(fighter.x - piece.x) || 1;
  const side = Math.sign(WIDTH / 2 - goal);
  if (side === 0) return goal + fighterSide * (REACH + NEAR_ENOUGH);
  const isOnShoulder = fighterSide === side && fighter.y - piece.y < 0.9 * REACH;
  return isOnShoulder ? goal + side * REACH : piece.x + side * SHOULDER;
}

/** Its home, unless the autopilot has taken over an untidy store and that column is filling up. */
function columnFor(matter: Color, world: Census): number {
  const store: { matter: Matter }[][] = piles(world);
  const home = HOME_COLUMNS[matter];
  if ((store[home]?.length ?? 0) < ROWS - 1) return home;
  const merits = store.map((pile, column) => {
    if (pile.length >= ROWS) return Number.NEGATIVE_INFINITY;
    return ROWS * groupsIn(store.with(column, [...pile, { matter }])).length - pile.length;
  });
  return merits.indexOf(Math.max(...merits));
}
