import { Flyer, type Step, Timer, type Validators, within } from "@cosmic/core";
import * as v from "valibot";
import { UNIT, WIDTH } from "../field.ts";
import { anyMatter, MATTERS, type Matter } from "../matter.ts";
import { LoosePiece } from "../pieces/loose-piece.ts";
import { sounds } from "../sounds.ts";

const MOUTH = { x: WIDTH / 2, y: UNIT / 2 };
const SECONDS_APART = 2;

/** Drops a piece from the top centre every two seconds, never the same as the last. */
export class Dropper extends Flyer {
  static validators: Validators = { last: v.nullable(anyMatter) };

  last: Matter | null = null;
  wait: Timer = new Timer(0);

  override tick(step: Step): void {
    this.wait.rings(step.dt);
    // A juggler can stack pieces all the way up to the mouth.
    if (this.wait.running || within(step, LoosePiece, MOUTH, UNIT / 2).length > 0) return;
    this.last = step.random.pick(MATTERS.filter((matter) => matter !== this.last));
    step.add(new LoosePiece(), { matter: this.last, position: MOUTH });
    step.play(sounds.drop);
    this.wait.restart(SECONDS_APART);
  }
}
