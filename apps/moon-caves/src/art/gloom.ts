import { type Drawing, darkness, light, place, type View } from "@cosmic/core";
import { TileMap, wallShadows } from "@cosmic/tiles";
import { COLORS } from "./colors.ts";

/** The light that is everywhere in each cave. The first and the last are open to the sky. */
const AMBIENT = [undefined, "#77739f", "#756a80", "#67739c", "#8f7078", undefined];

const lavaLight = light(72, { color: COLORS.flame, alpha: 0.6 });
const crystalLight = light(22, { color: COLORS.crystal, shadows: false });
/** Tiles this far outside the picture still light it. */
const MARGIN = 72;

/** A cave's darkness, the shadows of its rock, and the light of its lava and crystals. */
export function gloom(cave: number, view: View): Drawing {
  const [ambient, terrain] = [AMBIENT[cave - 1], view.first(TileMap)];
  if (!ambient || !terrain) return undefined;
  const { x, y, width, height } = view.sight;
  const middle = { x: x + width / 2, y: y + height / 2 };
  const near = { ...middle, width: width + 2 * MARGIN, height: height + 2 * MARGIN };
  const lava = terrain.cellsIn(view, near, "hazards").filter(({ tile }) => tile.type === "Lava");
  return [
    darkness({ ambient }),
    wallShadows(view, { depth: 16 }),
    lava.map((cell) => cell.column % 2 === 0 && place(lavaLight, { x: cell.x, y: cell.y })),
    terrain.cellsIn(view, near, "crystals").map(({ x, y }) => place(crystalLight, { x, y })),
  ];
}
