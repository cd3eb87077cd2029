import {
  bounded,
  box,
  type Drawing,
  defineGame,
  Flyer,
  place,
  sceneOf,
  text,
  World,
} from "@cosmic/core";
import { toSvg } from "@cosmic/render/svg";
import { figure } from "./table.ts";

const [WIDTH, ROW, LEFT, LONGEST] = [720, 36, 130, 480];

/** A bar chart of times, drawn by Cosmic itself. The first bar is picked out. */
export function barChart(title: string, bars: readonly (readonly [string, number])[]): string {
  const most = Math.max(...bars.map(([, ms]) => ms));
  class Chart extends Flyer {
    override draw(): Drawing {
      const rows = bars.map(([name, ms], row) => {
        const [width, fill] = [(LONGEST * ms) / most, row === 0 ? "#4ff0ff" : "#66708a"];
        const parts = [
          place(text(name, { align: "right" }), { x: -12 }),
          place(box(width, 22, { fill }), { x: width / 2 }),
          place(text(`${figure(ms)} ms`, { align: "left" }), { x: width + 10 }),
        ];
        return place(parts, { x: LEFT, y: ROW * (row + 2) });
      });
      return [place(text(title, { bold: true }), { x: WIDTH / 2, y: 28 }), rows];
    }
  }
  const space = bounded(WIDTH, ROW * (bars.length + 2));
  const chart = defineGame({
    name: "chart",
    space,
    kinds: { Chart },
    start: (step) => step.add(new Chart()),
  });
  return toSvg(sceneOf(World.start(chart)));
}
