import {
  type Drawing,
  ease,
  place,
  type Step,
  shove,
  type Vector,
  type View,
  vector,
} from "@cosmic/core";
import { nearestColumn } from "../field.ts";
import { pieceLook } from "../look/pieces.ts";
import { fallSpeed } from "../setup.ts";
import { pushing, type Solid, sideways, wedging } from "../solid.ts";
import { Piece } from "./piece.ts";
import { StoredPiece } from "./stored-piece.ts";

const SECONDS_TO_FORM = 0.2;

/** A piece on its way down, which the fighter can push. */
export class LoosePiece extends Piece {
  age = 0;

  override get isLoose(): boolean {
    return true;
  }

  /** The column that it would take from here. */
  get column(): number {
    return nearestColumn(this.x);
  }

  override move(step: Step): void {
    this.age += step.dt;
    const fall = vector(0, fallSpeed(step) * step.dt);
    const fallen = shove(step, this, fall, {
      ...pushing,
      slips: (other, normal) => (this.restsOn(other, normal) ? undefined : sideways(normal)),
    });
    shove(step, this, fall.times(1 - fallen), wedging);
  }

  override draw(view: View): Drawing {
    const scale = ease("out", (this.age + view.afterEnd) / SECONDS_TO_FORM);
    return place(pieceLook(this), { scale });
  }

  private restsOn(other: Solid, normal: Vector): boolean {
    return other instanceof StoredPiece ? other.column === this.column : other.bears(normal);
  }
}
