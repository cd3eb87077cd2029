import type { Census, Choice, Drawing, Kind, Step, View } from "@cosmic/core";
import { Burst, Camera, column, ease, grid, hud, Modal } from "@cosmic/core";
import { TileMap } from "@cosmic/tiles";
import { COLORS } from "../art/colors.ts";
import { clock, label, panel } from "../art/lettering.ts";
import { Dust } from "../effects.ts";
import { Logbook } from "../logbook.ts";
import { countOf } from "../maps.ts";
import { type Card, isJumpTapped } from "./jump-tap.ts";

const SECONDS_PER_LINE = 0.15;
/** A jump that was meant for the cave does not dismiss the card. */
const LEAST_SECONDS = 0.8;

/** The card that sums up a cave. */
export class Results extends Modal implements Card {
  age = 0;
  wasPressed = false;

  override allows(): readonly Kind[] {
    return [Burst, Camera, Dust];
  }

  override choices(): Choice[] {
    return [{ id: "next", label: "Go on", role: "next" }];
  }

  override choicePrompt(census: Census): string {
    return linesOf(census)
      .map((line) => line.join(" "))
      .join(", ");
  }

  override choose(_id: string, step: Step): void {
    if (this.age > LEAST_SECONDS) step.remove(this);
  }

  override tick(step: Step): void {
    if (isJumpTapped(this, step)) this.choose("next", step);
  }

  override draw(view: View): Drawing {
    const lines = linesOf(view).map(([name, value], at) => {
      const alpha = this.age >= (at + 1) * SECONDS_PER_LINE ? 1 : 0;
      return [label(`${name}  `, { fill: COLORS.steel, alpha }), label(value, { alpha })];
    });
    const parts = [
      label(`${view.first(TileMap)?.map.properties.title}`, { fill: COLORS.gold }),
      grid(lines.flat(), { columns: 2, gap: 4, align: "start" }),
      label("Go on", { alpha: this.age < LEAST_SECONDS ? 0 : view.time % 1 < 0.7 ? 1 : 0.4 }),
    ];
    const y = (view.screen.height / 2) * ease("back", Math.min(4 * this.age, 1));
    return hud(column(parts, { gap: 8, padding: 12, background: panel }), {
      x: view.screen.width / 2,
      y,
    });
  }
}

function linesOf(census: Census): [string, string | number][] {
  const [here, map] = [census.first(Logbook)?.here, census.first(TileMap)?.map];
  if (!here || !map) return [];
  const crystals = map.layers.find(({ name }) => name === "crystals");
  const all = crystals?.type === "tiles" ? Array.from(crystals.cells).filter(Boolean).length : 0;
  return [
    ["Crystals", `${here.crystals}/${all}`],
    ["Pearls", `${here.pearls}/${countOf("Pearl", map)}`],
    ["Tumbles", here.tumbles],
    ["Time", clock(here.seconds)],
    ["Speed bonus", here.bonus],
  ];
}
