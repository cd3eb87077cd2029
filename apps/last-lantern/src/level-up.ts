import type { Choice, Drawing, Step, View } from "@cosmic/core";
import { box, choiceButtons, hud, Modal, place, sprite } from "@cosmic/core";
import { CLOAKS, MIST, panel, sheet, words } from "./art.ts";
import { Keeper } from "./keeper.ts";
import { CARDS, type Card } from "./tables.ts";

/** Stops the night while one keeper takes one of three cards. */
export class LevelUp extends Modal {
  player = 0;
  cards: Card[] = [CARDS[0]];
  age = 0;

  choices(): Choice[] {
    return this.cards.map(({ id, label, blurb }) => ({
      id,
      label: `${label}: ${blurb}`,
      player: this.player,
    }));
  }

  choicePrompt(): string {
    return "Take one";
  }

  choose(id: Card["id"], step: Step): void {
    step.every(Keeper)[this.player]?.take(step, id);
    step.remove(this);
  }

  tick(step: Step): void {
    this.age += step.dt;
  }

  draw(view: View): Drawing {
    if (view.every(LevelUp).at(-1) !== this) return undefined;
    const [keepers, fill] = [view.every(Keeper), CLOAKS[this.player]];
    const draw = ({ id, label, blurb }: Card, isLit: boolean): Drawing => [
      panel(200, isLit ? 262 : 250, isLit),
      place(sprite(sheet, { frame: id }), { y: -72, scale: 5 }),
      words(label, { y: -10, scale: 3 }, { fill: isLit ? fill : "white" }),
      words(blurb, { y: 44 }, { width: 88, reveal: 60 * this.age }),
      words(`You have ${keepers[this.player]?.rank(id)}`, { y: 102 }, { fill: MIST }),
    ];
    const heading = keepers.length > 1 ? `Player ${this.player + 1}, take one` : "Take one";
    const row = { direction: "row", width: 200, height: 256, focus: view.focus, draw } as const;
    const table = [box(640, 440, { fill: "#070b16c0" }), choiceButtons(this.cards, row)];
    return hud([table, words(heading, { y: -152, scale: 3 }, { fill })], { x: 320, y: 214 });
  }
}
