import { box, clamp, type Drawing, Flyer, hud, place, type Step, type View } from "@cosmic/core";
import { type MapData, TileMap } from "@cosmic/tiles";
import { COLORS } from "./art/colors.ts";
import { label } from "./art/lettering.ts";
import { type Look, look } from "./art/looks.ts";
import { Key } from "./features/treasures.ts";
import { Logbook } from "./logbook.ts";
import { countOf } from "./maps.ts";

const TITLE_SECONDS = 2.5;

/** What Pip has found, and the cave's name as it fades in. */
export class Hud extends Flyer {
  age = 0;

  override tick(step: Step): void {
    this.age += step.dt;
  }

  override draw(view: View): Drawing {
    const [log, map] = [view.first(Logbook), view.first(TileMap)?.map];
    if (!log || !map) return undefined;
    const { width } = view.screen;
    const keys = countOf("Key", map);
    return hud([
      place(box(width, 20, { fill: COLORS.night, alpha: 0.55 }), { x: width / 2, y: 10 }),
      place(look("crystal"), { x: 10, y: 10 }),
      place(label(log.here.crystals, { align: "left" }), { x: 19, y: 11 }),
      place(slots("pearl", log.here.pearls, countOf("Pearl", map)), { x: 50, y: 10 }),
      place(slots("key", keys - view.every(Key).length, keys), { x: 112, y: 10 }),
      place(label(log.score, { align: "right" }), { x: width - 6, y: 11 }),
      this.age < TITLE_SECONDS && this.opening(map, view),
    ]);
  }

  private opening({ properties }: MapData, { screen: { width, height }, time }: View): Drawing {
    // The game's very first picture stands behind the menu and on posters, so it is not dark.
    const darkness = time > this.age + 1 ? 1 - 3 * this.age : 0;
    const curtain = darkness > 0 && box(width, height, { fill: COLORS.night, alpha: darkness });
    const title = label(`${properties.title}`, { size: 20, fill: COLORS.gold });
    const alpha = clamp(2 * (TITLE_SECONDS - this.age), 0, 1);
    return place([curtain, place(title, { y: -60, alpha })], { x: width / 2, y: height / 2 });
  }
}

/** A row of things, dim until they are found. */
function slots(name: Look, found: number, all: number): Drawing {
  const missing = { tint: COLORS.slate, standIn: COLORS.slate };
  return Array.from({ length: all }, (_, at) =>
    place(look(name, 0, at < found ? {} : missing), { x: 16 * at }),
  );
}
