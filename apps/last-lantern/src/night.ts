import type { Drawing, Step } from "@cosmic/core";
import { darkness, Flyer, hud, place, polar, Random, sprite, within } from "@cosmic/core";
import { sheet, words } from "./art.ts";
import { Enemy } from "./enemy.ts";
import { Hearth } from "./hearth.ts";
import { Keeper } from "./keeper.ts";
import { LevelUp } from "./level-up.ts";
import { chime } from "./sounds.ts";
import { BREEDS, CARDS, WAVES } from "./tables.ts";

export const DAWN = 240;
export const MOST_ENEMIES = 2000;
export const SIDE = 1280;

const random = new Random(1);
const meadow = Array.from({ length: 900 }, (_, n) => {
  const frame = n % 30 ? random.pick(["grass", "grass", "clover", "pebbles", "flowers"]) : "stone";
  const plant = sprite(sheet, { frame, layer: -3, standIn: n % 30 ? undefined : "#234" });
  return place(plant, { x: random.integer(0, SIDE), y: random.integer(0, SIDE) });
});

/** Keeps the clock, sends the enemies, deals the cards, and says when it is over. */
export class Night extends Flyer {
  seconds = 0;

  tick(step: Step): void {
    const hearth = step.first(Hearth);
    if (!hearth) return;
    this.sendWaves(step);
    this.seconds += step.dt;
    if (hearth.hearts === 0) step.end("lost", { message: "The light went out" });
    else if (this.seconds >= DAWN) step.end("won", { message: "You saw the dawn" });
    else if (hearth.progress >= 1) this.deal(step, hearth);
  }

  sendWaves(step: Step): void {
    let room = MOST_ENEMIES - step.every(Enemy).length;
    for (const { name, from, every, count, arc } of WAVES) {
      if (this.seconds < from || (this.seconds - from) % every >= step.dt) continue;
      const [breed, side] = [BREEDS[name], step.random.angle()];
      const middle = step.random.pick(step.every(Keeper));
      for (let n = 0; n < count && room-- > 0; n++) {
        const position = polar(side + (arc * n) / count, step.random.between(370, 400)).plus(
          middle,
        );
        // A ring round one keeper must not land on the other.
        if (within(step, Keeper, position, 150).length > 0) continue;
        step.add(new Enemy(), { name, breed, radius: breed.radius, position, wait: n % 4 });
      }
    }
  }

  deal(step: Step, hearth: Hearth): void {
    hearth.level++;
    hearth.embers = 0;
    step.play(chime);
    // The newest modal has the first turn.
    for (const keeper of step.every(Keeper).toReversed()) {
      const deck = CARDS.filter(({ id, most }) => keeper.rank(id) < most);
      const cards = step.random.shuffled(deck).slice(0, 3);
      step.add(new LevelUp(), { player: keeper.player, cards });
    }
  }

  draw(): Drawing {
    const left = Math.max(Math.ceil(DAWN - this.seconds), 0);
    const clock = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    // The dark lifts over the last half minute.
    const dark = darkness({ ambient: "#6d77ab", alpha: Math.min((DAWN - this.seconds) / 30, 1) });
    return [meadow, dark, hud(words(clock, { x: 320, y: 21 }))];
  }
}
