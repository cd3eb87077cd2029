import { Burst, type Drawing, type Step, type View } from "@cosmic/core";
import { CREAM, dot, GOLD, pacing, shadow, standing } from "./art.ts";
import { Fixture } from "./fixture.ts";
import { sounds } from "./sounds.ts";
import { inkOf, remark, Talk } from "./talk.ts";

/** Someone to talk to. The name is that of a picture, and of a knot in the story. */
export class Villager extends Fixture {
  name = "Gran";

  use(step: Step): void {
    step.add(new Talk(), { knot: this.name });
  }

  override draw(view: View): Drawing {
    if (view.isInset) return dot(view, GOLD);
    const rate = this.velocity.length > 0 ? 8 : 1.5;
    const bob = Math.floor(rate * view.time + this.id / 3) % 2;
    return [shadow(10), standing(this.name, {}, bob)];
  }
}

export class Sheep extends Fixture {
  name = "Clover";
  isHome = false;

  use(step: Step): void {
    step.play(sounds.baa, this, { pitch: 0.8 + this.name.length / 20 });
    if (this.isHome) return;
    const ink = inkOf(step);
    const found = Number(ink.get("sheep")) + 1;
    ink.set("sheep", found);
    const tally =
      found === 3 ? "That is all three. Go and tell Gran!" : `That makes ${found} of 3.`;
    remark(step, `<gold>${this.name}</gold> gives you a long look, and trots home. ${tally}`);
    step.add(new Burst(this), { color: CREAM, reach: 20 });
    step.remove(this);
  }

  override draw(view: View): Drawing {
    if (view.isInset) return dot(view, CREAM);
    return [shadow(14), standing(pacing("sheep", view, 0.7), { flipX: this.id % 2 === 0 })];
  }
}
