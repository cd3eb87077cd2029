import {
  type Census,
  type Drawing,
  type Step,
  shove,
  Tween,
  type Validators,
  type View,
} from "@cosmic/core";
import * as v from "valibot";
import { COLUMNS, columnX, rowY, UNIT } from "../field.ts";
import { flashLook, pieceLook } from "../look/pieces.ts";
import { pushing, TOUCHING } from "../solid.ts";
import { sounds } from "../sounds.ts";
import { Piece } from "./piece.ts";

const GRAVITY = 24 * UNIT;

/** A piece in a column. It slides into line, and falls whenever there is room below. */
export class StoredPiece extends Piece {
  static override validators: Validators = {
    column: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(COLUMNS - 1)),
  };

  column = 0;
  /** How far it is to the side of its column's middle. */
  offset: Tween = new Tween(0);
  /** Whether it is part of a group that is about to clear. */
  isMatched = false;

  /** Whether it has come to rest in a row. */
  isIn(row: number): boolean {
    return this.position.minus({ x: columnX(this.column), y: rowY(row) }).length < TOUCHING;
  }

  override move(step: Step): void {
    const pile = pileIn(step, this.column);
    const row = pile.indexOf(this);
    if (this.isIn(row)) return;
    const below = pile[row - 1];
    const room = (below ? below.y - UNIT : rowY(0)) - this.y;
    // Of two that arrive side by side, the second waits for the first to get out of its way.
    if (room < -TOUCHING) return;
    this.offset.advance(step.dt);
    shove(step, this, { x: columnX(this.column) + this.offset.value - this.x, y: 0 }, pushing);
    this.vy += GRAVITY * step.dt;
    shove(step, this, { x: 0, y: Math.min(this.vy * step.dt, room) }, pushing);
    if (this.isIn(row)) this.land(row, step);
  }

  override draw(view: View): Drawing {
    return [pieceLook(this), this.isMatched && flashLook(view)];
  }

  private land(row: number, step: Step): void {
    this.position = { x: columnX(this.column), y: rowY(row) };
    this.offset = new Tween(0);
    this.vy = 0;
    step.play(this.isDebris ? sounds.clunk : sounds.land, this);
  }
}

/** The pieces in a column from the floor up, which is the order in which they came. */
export function pileIn(census: Census, column: number): StoredPiece[] {
  return census.every(StoredPiece).filter((piece) => piece.column === column);
}

/** Every column's pile, from left to right. */
export function piles(census: Census): StoredPiece[][] {
  return Array.from({ length: COLUMNS }, (_, column) => pileIn(census, column));
}
