import { Body, type Drawing, place, type Step, sinDeg, type View } from "@cosmic/core";
import { Solid, TileMap } from "@cosmic/tiles";
import { COLORS } from "../art/colors.ts";
import { look } from "../art/looks.ts";
import { scatterRubble } from "../effects.ts";
import { sounds } from "../sounds.ts";

const HOLDS_FOR = 0.55;
const GROWS_BACK_AFTER = 2.2;

/** Takes the place of a brittle ledge's tile once it is stood on, and trembles until it gives way. */
export class Crumble extends Solid {
  override width = 16;
  override height = 16;
  override oneWay = true;
  age = 0;

  override tick(step: Step): void {
    this.age += step.dt;
    if (this.age < HOLDS_FOR) return;
    step.remove(this);
    step.add(new Gap(), { position: this.position });
    scatterRubble(step, this, COLORS.clay);
    step.play(sounds.land, this);
  }

  override draw(view: View): Drawing {
    return place(look("crumbling"), { x: 1.4 * sinDeg(4000 * view.time) });
  }
}

/** Where a brittle ledge was. It grows back, so that no way is closed for good. */
export class Gap extends Body {
  age = 0;

  override tick(step: Step): void {
    this.age += step.dt;
    if (this.age < GROWS_BACK_AFTER) return;
    step.remove(this);
    step.first(TileMap)?.setTile(step, this.position, "Brittle", "ground");
  }

  override draw(): Drawing {
    return look("crumbling", 0, { alpha: 0.2 * this.age, standIn: "transparent" });
  }
}
