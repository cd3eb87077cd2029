import {
  Burst,
  type Census,
  type Drawing,
  Flyer,
  type Step,
  Timer,
  Tween,
  type View,
  within,
} from "@cosmic/core";
import { columnX, ROWS, STORAGE } from "../field.ts";
import { COLORS } from "../look/palette.ts";
import { stationLook } from "../look/station.ts";
import { LoosePiece } from "../pieces/loose-piece.ts";
import { pileIn, piles, StoredPiece } from "../pieces/stored-piece.ts";
import { award } from "../scoring/scoreboard.ts";
import { fallSpeed } from "../setup.ts";
import { TOUCHING } from "../solid.ts";
import { chime, sounds } from "../sounds.ts";
import { groupsIn } from "./groups.ts";

const SECONDS_TO_SLIDE = 0.14;

/** The station's store. It takes pieces in, and finds, flashes and clears their groups. */
export class Store extends Flyer {
  flash: Timer = new Timer(0.45, { running: false });
  /** How many times in a row clearing has made new groups. */
  cascade = 0;

  override beginInteractions(step: Step): void {
    for (const piece of step.every(LoosePiece)) {
      if (piece.y >= STORAGE.top) this.admit(piece, step);
    }
  }

  override endInteractions(step: Step): void {
    if (this.flash.rings(step.dt)) this.clear(step);
    else if (this.isAtRest(step)) this.match(step);
  }

  override draw(view: View): Drawing {
    const [lowest] = view.every(LoosePiece).toSorted((a, b) => b.y - a.y);
    const heights = piles(view).map((pile) => pile.length);
    return stationLook(heights, lowest, view);
  }

  isAtRest(census: Census): boolean {
    const isSettled = (pile: StoredPiece[]): boolean => pile.every((piece, row) => piece.isIn(row));
    return !this.flash.running && piles(census).every(isSettled);
  }

  /** A full column leaves no room for a centre to cross, so coming to rest on one is entering it. */
  overflows(census: Census): boolean {
    if (piles(census).some((pile) => pile.length > ROWS)) return true;
    const isShutOut = (piece: LoosePiece): boolean => {
      const top = pileIn(census, piece.column)[ROWS - 1];
      return !!top && within(census, LoosePiece, top, top.radius + TOUCHING).includes(piece);
    };
    return census.every(LoosePiece).some(isShutOut) && this.isAtRest(census);
  }

  private admit(piece: LoosePiece, step: Step): void {
    const { matter, column, position } = piece;
    const offset = new Tween(piece.x - columnX(column)).to(0, SECONDS_TO_SLIDE, "out");
    step.remove(piece);
    step.add(new StoredPiece(), { matter, column, position, offset, vy: fallSpeed(step) });
    step.play(sounds.slide, piece);
  }

  private match(step: Step): void {
    const groups = groupsIn(piles(step));
    if (groups.length === 0) {
      this.cascade = 0;
      return;
    }
    for (const { feat, cells } of groups) {
      for (const piece of cells) piece.isMatched = true;
      award(step, feat, cells[Math.floor(cells.length / 2)] ?? step.space.center);
    }
    step.play(chime(this.cascade++));
    this.flash.restart();
  }

  private clear(step: Step): void {
    for (const piece of step.every(StoredPiece).filter(({ isMatched }) => isMatched)) {
      step.remove(piece);
      step.add(new Burst(piece), { color: COLORS[piece.matter], size: 7, reach: 90 });
    }
    step.play(sounds.clear);
  }
}
