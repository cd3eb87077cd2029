import type { Point, Validators, Vector } from "@cosmic/core";
import { UNIT } from "../field.ts";
import { anyMatter, type Matter } from "../matter.ts";
import { Solid, sideways, UP } from "../solid.ts";

/** A piece balances on another as far as half a unit off centre, where the normal leans by this. */
const BALANCE = 0.5;

/** A particle or a lump of debris, loose or stored. */
export abstract class Piece extends Solid {
  static validators: Validators = { matter: anyMatter };

  override radius: number = UNIT / 2;
  matter: Matter = "red";

  get isDebris(): boolean {
    return this.matter === "debris";
  }

  bears(normal: Vector): boolean {
    return normal.y < 0 && Math.abs(normal.x) < BALANCE;
  }

  /** It lifts the piece above, is held up by the piece below, and nudges the rest aside. */
  wayToPush(normal: Vector): Point | undefined {
    if (Math.abs(normal.x) >= BALANCE) return sideways(normal);
    return normal.y < 0 ? UP : undefined;
  }
}
