import type { Drawing, Kind, Step, View } from "@cosmic/core";
import { Burst, darkness, light, place } from "@cosmic/core";
import type { Script } from "@cosmic/story";
import { Ink } from "@cosmic/story/ink";
import { Door, Room, spot } from "@cosmic/story/tiles";
import { type MapData, type SpawnTable, TileMap, wallShadows } from "@cosmic/tiles";
import { Cheese } from "./cheese.ts";
import { Boar, Enemy } from "./enemies.ts";
import { Hero } from "./hero.ts";
import { Hud } from "./hud.ts";
import { King } from "./king.ts";
import { maps } from "./maps.ts";
import { scripts } from "./scripts.ts";
import { setup } from "./setup.ts";
import { sounds } from "./sounds.ts";
import { heroOf, inkOf, play } from "./talk.ts";
import { Campfire, CaveMouth, Chest, dropLoot, Gate, Pickup, Sign, Torch } from "./things.ts";
import { Sheep, Villager } from "./villagers.ts";

/** The classes that objects have in Tiled. */
export const inhabitants = {
  ...{ Villager, Sheep, Enemy, Boar, King },
  ...{ Door, CaveMouth, Gate, Sign, Chest, Pickup, Campfire, Torch, Cheese },
};

/** Any of the rooms. A map's own properties give its `title`, its `tune` and its `ambient` light. */
export class Place extends Room {
  private isCheckpointDue = false;

  maps(): Readonly<Record<string, MapData>> {
    return maps;
  }

  spawns(): SpawnTable {
    return inhabitants;
  }

  travellers(): Kind<Hero>[] {
    return [Hero];
  }

  override keeps(): Kind[] {
    return [...super.keeps(), Ink, Hud];
  }

  override onEntry(step: Step, given: this): void {
    super.onEntry(step, given);
    step.first(Hud)?.banner.restart();
    const script = (scripts as Record<string, Script>)[this.name];
    if (script && this.entries === 1 && !step.setup(setup).attract) play(step, script);
    this.isCheckpointDue = true;
    if (this.name === "village") this.penSheep(step);
  }

  override tick(step: Step): void {
    // Rooms do not tick during a fade or a cut-scene, so a lost game goes back to just after those.
    if (this.isCheckpointDue) step.checkpoint();
    this.isCheckpointDue = false;
    if (heroOf(step).isStriking) this.cutBushes(step);
    if (step.first(King)?.health === 0) play(step, scripts.finale);
  }

  override draw(view: View): Drawing {
    const { ambient } = this.map.properties;
    if (typeof ambient !== "string" || view.isInset) return undefined;
    const cells = view
      .first(TileMap)
      ?.cellsIn(view, { ...view.space.center, ...view.space }, "Things");
    const crystals = cells?.filter(({ tile }) => tile.type === "Crystal") ?? [];
    const glow = light(44, { color: "#48f", shadows: false });
    return [
      darkness({ ambient }),
      wallShadows(view),
      crystals.map(({ x, y }) => place(glow, { x, y })),
    ];
  }

  private cutBushes(step: Step): void {
    const tiles = step.first(TileMap);
    const { x, y } = heroOf(step).front;
    for (const cell of tiles?.cellsIn(step, { x, y, width: 14, height: 14 }) ?? []) {
      if (cell.tile.type !== "Bush") continue;
      tiles?.setTile(step, cell, "Stump");
      step.add(new Burst(cell), { color: "#8fd05a", reach: 16, size: 1.5, seconds: 0.4 });
      step.play(sounds.rustle, cell);
      dropLoot(step, cell, 0.5);
    }
  }

  private penSheep(step: Step): void {
    const pen = spot("pen")(step);
    for (let at = step.every(Sheep).length; at < Number(inkOf(step).get("sheep")); at++) {
      step.add(new Sheep(), { isHome: true, position: pen.plus({ x: 16 * at, y: 14 * (at % 2) }) });
    }
  }
}
