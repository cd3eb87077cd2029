import {
  type BlendMode,
  blended,
  box,
  circle,
  clipped,
  column,
  type Drawing,
  darkness,
  defineGame,
  Flyer,
  filtered,
  flash,
  font,
  hotspot,
  hud,
  image,
  light,
  linearGradient,
  markup,
  masked,
  pictureFilter,
  place,
  polygon,
  radialGradient,
  richText,
  type SceneOptions,
  sceneOf,
  scrollList,
  sprite,
  text,
  torus,
  World,
} from "@cosmic/core";
import { walls } from "@cosmic/core/internal";

// Effects hold code, so these scenes are made in the page, and tests ask for them by name.

const sheet = image("sheet.svg", { width: 8, height: 8, columns: 2, rows: 2, pixelated: true });
const picture = sprite(sheet, { frame: 3, width: 64, height: 64 });
const at = (x: number, y: number, drawing: Drawing) => place(drawing, { x, y });
const square = (fill: string, side = 60) => box(side, side, { fill });
const floor = place(box(400, 300, { fill: "#fff" }), { x: 200, y: 150, wraps: false });
const opening = { x: -20, y: -10, width: 40, height: 20 };
const pillar = walls({
  depth: 4,
  edgesNear: () => [
    [140, 130, 160, 130, 160, 130, 160, 170, 160, 170, 140, 170, 140, 170, 140, 130],
  ],
});
const MODES =
  "add multiply screen overlay darken lighten color-dodge color-burn hard-light soft-light difference exclusion";
const blocks = font("blocks.otf");

const drawings = {
  lights: [
    floor,
    pillar,
    at(100, 150, light(140, { color: "#f00" })),
    at(100, 150, light(60, { color: "#0f0", shadows: false })),
    place(light(120, { color: "#00f", spread: 60 }), { x: 300, y: 60, angle: 90 }),
    at(395, 270, light(40)),
    darkness({ ambient: "#202020" }),
    at(250, 250, box(10, 10, { fill: "#ff0", layer: 200 })),
  ],
  dusk: [floor, darkness({ alpha: 0.5 })],
  masks: [
    at(50, 50, clipped(square("#f00"), opening)),
    place(clipped(square("#0f0"), opening), { x: 150, y: 50, angle: 45 }),
    at(250, 50, masked(picture, circle(24, { fill: "#000" }))),
    at(350, 50, masked(square("#00f"), circle(20, { fill: "#fff" }), { invert: true })),
    at(
      50,
      150,
      masked(square("#fff"), box(60, 60, { fill: linearGradient(["#fff", "transparent"]) })),
    ),
    at(150, 150, clipped(masked(flash(picture, "#ff0"), circle(22, { fill: "#fff" })), opening)),
    at(0, 250, clipped(square("#0ff"), opening)),
    at(250, 150, masked(square("#f0f"), undefined)),
  ],
  flashes: [
    at(50, 50, flash(picture, "#fff")),
    at(150, 50, flash([square("#00f"), circle(20, { fill: "#0f0" })], "#f00", 0.5)),
    place(flash(circle(30, { fill: "#00f" })), { x: 250, y: 50, alpha: 0.5 }),
    at(350, 50, flash(flash(square("#000"), "#f00"), "#00f", 0.5)),
    at(50, 150, square("#00f")),
  ],
  gradients: [
    at(100, 60, box(160, 100, { fill: linearGradient(["#f00", "#00f"], 0), stroke: "#fff" })),
    at(300, 60, circle(50, { fill: radialGradient(["#ff0", [0.5, "#f00"], "transparent"]) })),
    place(
      polygon(
        [
          { x: -40, y: 30 },
          { x: 0, y: -50 },
          { x: 40, y: 30 },
        ],
        { fill: linearGradient(["lime", "rgb(0 0 255 / 50%)", "teal"]) },
      ),
      { x: 100, y: 220, angle: 20, scale: 1.5 },
    ),
    at(300, 220, [
      square("#fff", 100),
      box(100, 100, { fill: linearGradient(["red", "transparent"]) }),
    ]),
  ],
  blends: MODES.split(" ").map((mode, index) =>
    at(50 + 100 * (index % 4), 50 + 100 * Math.floor(index / 4), [
      box(80, 80, { fill: linearGradient(["#24c", "#e93"], 0) }),
      blended(box(60, 60, { fill: linearGradient(["#c36", "#3c9c"]) }), mode as BlendMode),
    ]),
  ),
  rich: at(
    20,
    20,
    richText(
      markup("MM <red>MMM</red> <dot> MM", { red: { fill: "#f00" }, dot: square("#0f0", 20) }),
      { font: blocks, size: 20, width: 125, align: "left", verticalAlign: "top", lineHeight: 2 },
    ),
  ),
  hebrew: [40, 5].map((reveal, line) =>
    at(50, 50 + 100 * line, text("שלום עולם█", { size: 30, width: 300, align: "start", reveal })),
  ),
  list: hud(
    scrollList(
      "list",
      column(
        ["iiii", "MMMM", "iM", "Mi"].map((id) => hotspot(id, text(id, { font: blocks, size: 40 }))),
        { align: "start", gap: 10 },
      ),
      { height: 120, anchor: { x: 0, y: 0 } },
    ),
    { x: 20, y: 20 },
  ),
  filters: [
    at(100, 100, filtered(square("#00f"), "outline", { color: 0xff0000 })),
    at(200, 100, filtered(square("#00f"), "outline")),
    at(300, 100, filtered(square("#00f"), "paint", { uPaint: [1, 1, 0] })),
  ],
  filteredPicture: [
    at(100, 100, square("#00f")),
    hud(square("#f00"), { x: 200, y: 100 }),
    pictureFilter("negative"),
  ],
  unknownFilter: at(100, 100, filtered(square("#00f"), "sparkle")),
} satisfies Record<string, Drawing>;

export type Showcase = keyof typeof drawings | "panes";

export function showcase(name: Showcase, options?: SceneOptions) {
  if (name === "panes") {
    const panes = [
      { area: { x: 0, y: 0, width: 200, height: 150 }, scene: showcase("lights") },
      {
        area: { x: 200, y: 100, width: 200, height: 200 },
        scene: { ...showcase("blends"), background: "#040" },
      },
    ];
    return { ...showcase("gradients"), panes };
  }
  class Show extends Flyer {
    draw() {
      return drawings[name];
    }
  }
  const start = (step) => void step.add(new Show());
  const game = defineGame({ name: "showcase", space: torus(400, 300), kinds: { Show }, start });
  return sceneOf(World.start(game), options);
}
