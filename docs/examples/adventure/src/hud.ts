import type { Drawing, Step, View, Viewpoint } from "@cosmic/core";
import { box, Camera, clamp, column, Flyer, hud, Modal, place, row, Timer } from "@cosmic/core";
import { Room } from "@cosmic/story/tiles";
import { GOLD, INK, icon, panel, words } from "./art.ts";
import { Bag } from "./bag.ts";
import { controls } from "./controls.ts";
import { King } from "./king.ts";
import { heroOf } from "./talk.ts";

const INSET = { x: -6, y: 6, width: 68, height: 40 };

/** Hearts, coins, the room's name and the King's health. It also opens the bag. */
export class Hud extends Flyer {
  banner = new Timer(2.5);

  override tick(step: Step): void {
    this.banner.rings(step.dt);
    if (!step.input(controls).pressed.bag) return;
    heroOf(step).standStill();
    step.add(new Bag());
  }

  override draw(view: View): Drawing {
    const hero = heroOf(view);
    const hearts = Array.from({ length: hero.mostHearts }, (_, at) =>
      icon(at < hero.hearts ? "heart" : "heart 1"),
    );
    const purse = row([icon("coin"), words(String(hero.count("coin")))], { gap: 3 });
    const corner = column([row(hearts), purse], { align: "start", anchor: { x: 0, y: 0 } });
    const frame = {
      x: view.screen.width + INSET.x - INSET.width / 2,
      y: INSET.y + INSET.height / 2,
    };
    return [
      hud(corner, { x: 5, y: 5 }),
      isMapShown(view) && hud(panel(INSET), frame),
      !view.first(Modal) && !view.ending && [this.drawBanner(view), drawKingsHealth(view)],
    ];
  }

  private drawBanner(view: View): Drawing {
    const title = words(String(view.first(Room)?.map.properties.title), { fill: GOLD });
    const alpha = clamp(3 * this.banner.left, 0, 1);
    return hud(row([title], { padding: 3, background: panel }), {
      x: view.screen.width / 2,
      y: 16,
      alpha,
    });
  }
}

function drawKingsHealth(view: View): Drawing {
  const health = view.first(King)?.health;
  if (!health) return undefined;
  const bar = place(box(120 * health, 4, { fill: "#d9484f" }), { x: 60 * (health - 1) });
  const parts = [box(122, 6, { fill: INK }), bar, place(words("The Mole King"), { y: -11 })];
  return hud(parts, { x: view.screen.width / 2, y: view.screen.height - 8 });
}

function isMapShown(view: View): boolean {
  return view.space.width > view.screen.width && !view.first(Modal);
}

/** The whole room in a corner, out of the way of anything that is being read. */
export class Minimap extends Camera {
  override inset = INSET;

  override viewpoint(view: View): Viewpoint | undefined {
    return isMapShown(view) ? super.viewpoint(view) : undefined;
  }
}
