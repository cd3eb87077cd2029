import { type Drawing, ease, hud, place, type Step, type View } from "@cosmic/core";
import { type MapData, TileMap } from "@cosmic/tiles";
import { COLORS } from "../art/colors.ts";
import { clock, label, panel, prompt } from "../art/lettering.ts";
import { Logbook } from "../logbook.ts";
import { countOf } from "../maps.ts";
import { Notice } from "./notice.ts";

const SECONDS_PER_LINE = 0.15;
/** A jump that was meant for the cave does not dismiss the card. */
const LEAST_SECONDS = 0.8;

/** The card that sums up a cave. */
export class Results extends Notice {
  override draw(view: View): Drawing {
    const [log, tiles] = [view.first(Logbook), view.first(TileMap)];
    if (!log || !tiles) return undefined;
    const lines = linesOf(log, tiles.map).slice(0, this.age / SECONDS_PER_LINE);
    const card = [
      panel(150, 104),
      place(label(`${tiles.map.properties.title}`, { fill: COLORS.gold }), { y: -40 }),
      lines.map(([name, value], row) => [
        place(label(name, { align: "left", fill: COLORS.steel }), { x: -60, y: 12 * row - 22 }),
        place(label(value, { align: "right" }), { x: 60, y: 12 * row - 22 }),
      ]),
      this.age > LEAST_SECONDS && prompt(70, 44, view.time),
    ];
    const y = (view.screen.height / 2) * ease("back", Math.min(4 * this.age, 1));
    return hud(card, { x: view.screen.width / 2, y });
  }

  protected tapped(step: Step): void {
    if (this.age > LEAST_SECONDS) step.remove(this);
  }
}

function linesOf({ here }: Logbook, map: MapData): [string, string | number][] {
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
