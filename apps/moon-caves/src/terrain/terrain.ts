import { type Point, type Step, Timer } from "@cosmic/core";
import { type MapCell, TileMap } from "@cosmic/tiles";
import { COLORS } from "../art/colors.ts";
import { kickDust, sparkle } from "../effects.ts";
import { Logbook } from "../logbook.ts";
import { Pip } from "../pip.ts";
import { sounds } from "../sounds.ts";
import { Crumble } from "./crumble.ts";

/** Crystals that are taken in a row climb a major scale. */
const SCALE = [1, 9 / 8, 5 / 4, 4 / 3, 3 / 2, 5 / 3, 15 / 8, 2];

/** A cave's map, and what its tiles do to Pip. */
export class Terrain extends TileMap {
  streak = 0;
  streakEnd = new Timer(0.8, { running: false });

  override tick(step: Step): void {
    if (this.streakEnd.rings(step.dt)) this.streak = 0;
    const pip = step.first(Pip);
    if (!pip || pip.isHurt) return;
    for (const cell of this.cellsIn(step, pip, "crystals")) this.takeCrystal(step, cell);
    if (this.isDeadly(step, pip)) pip.hurt(step);
    if (pip.onFloor) this.loosenLedges(step, pip);
    if (this.uncover(step, pip)) step.play(sounds.secret);
  }

  /** Only Pip's middle counts, so that a near miss is a miss. */
  private isDeadly(step: Step, { x, y }: Pip): boolean {
    const middle = { x, y: y - 2, width: 4, height: 4 };
    return this.cellsIn(step, middle, "hazards").length > 0;
  }

  private takeCrystal(step: Step, cell: MapCell): void {
    this.setTile(step, cell, null);
    step.first(Logbook)?.count("crystals");
    step.play(sounds.crystal, cell, { pitch: SCALE[this.streak] ?? 2 });
    sparkle(step, cell, COLORS.crystal);
    this.streak++;
    this.streakEnd.restart();
  }

  private loosenLedges(step: Step, { feet, width }: Pip): void {
    const underfoot = { x: feet.x, y: feet.y + 1, width, height: 1 };
    for (const cell of this.cellsIn(step, underfoot, "ground")) {
      if (cell.tile.type !== "Brittle") continue;
      this.setTile(step, cell, null);
      step.add(new Crumble(), { x: cell.x, y: cell.y });
      step.play(sounds.creak, cell);
    }
  }

  /** Clears the false wall at a point, and all that is joined to it. */
  private uncover(step: Step, at: Point): boolean {
    const cell = this.cellAt(step, at, "secrets");
    if (!cell) return false;
    this.setTile(step, cell, null);
    if (!this.isSolid(step, cell)) kickDust(step, cell, 0);
    const { x, y } = cell;
    for (const gap of [-this.map.tileWidth, this.map.tileWidth]) {
      this.uncover(step, { x: x + gap, y });
      this.uncover(step, { x, y: y + gap });
    }
    return true;
  }
}
