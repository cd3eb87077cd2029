import { line } from "../figures/shapes.ts";
import { type Drawing, type Group, hud, place } from "../scene/drawing.ts";
import type { FilterSettings } from "../scene/effect.ts";

/**
 * Puts a filter on a drawing. The name is one of those given to `withFilters`, from
 * `@cosmic/pixi/filters`. Other renderers draw it with no filter.
 * @example filtered(sprite(chest), "glow", { outerStrength: 2 })
 */
export function filtered(drawing: Drawing, name: string, settings: FilterSettings = {}): Group {
  return { ...place(drawing, {}), effect: { type: "filter", name, settings } };
}

/**
 * Like {@link filtered}, for the whole picture with its HUD, for as long as some flyer draws this.
 * @example draw(view: View) { return pictureFilter("crt", { time: view.time }); }
 */
export function pictureFilter(name: string, settings: FilterSettings = {}): Group {
  // An empty line paints nothing, and carries the effect into the scene.
  return hud({ ...place(line([]), {}), effect: { type: "picture-filter", name, settings } });
}
