import "pixi.js/filters";
import type { RendererFactory } from "@cosmic/render/canvas";
import {
  Container,
  type Filter,
  Rectangle,
  RenderTexture,
  Sprite,
  Texture,
  type WebGLRenderer,
} from "pixi.js";
import type { Filtering, FilterJob } from "./filtering.ts";
import { openRenderer } from "./pixi-renderer.ts";

/**
 * {@link pixiRenderer} with some filters, under the names that a game's drawings use. Their
 * lengths are in the screen's units, whatever the size of the window.
 * @example mount(game, document.body, { renderer: withFilters({ glow: new GlowFilter() }) })
 */
export function withFilters(filters: Readonly<Record<string, Filter>>): RendererFactory {
  return (parent, images) => openRenderer(parent, images, new NamedFilters(filters));
}

class NamedFilters implements Filtering {
  readonly #filters: ReadonlyMap<string, Filter>;
  readonly #sprite = new Sprite();
  readonly #stage = new Container({ children: [this.#sprite] });
  readonly #output = RenderTexture.create({ width: 1, height: 1, dynamic: true });

  constructor(filters: Readonly<Record<string, Filter>>) {
    this.#filters = new Map(Object.entries(filters));
    // By default a filter has one pixel for each unit, which is blurred on a large screen.
    for (const filter of this.#filters.values()) {
      if (filter.resolution === 1) filter.resolution = "inherit";
    }
  }

  apply(
    renderer: WebGLRenderer,
    picture: Texture,
    { name, settings, area, zoom }: FilterJob,
  ): Texture {
    const filter = this.#filters.get(name);
    if (!filter) {
      throw new RangeError(
        `There is no filter "${name}". withFilters has: ${[...this.#filters.keys()].join(", ")}`,
      );
    }
    const sprite = this.#sprite;
    sprite.texture = picture;
    sprite.scale.set(1 / zoom);
    sprite.filterArea = new Rectangle(area.x, area.y, area.width, area.height);
    sprite.filters = [filter];
    this.#output.resize(picture.width / zoom, picture.height / zoom, zoom);

    const undo = Object.entries(settings).map(([key, value]) =>
      set(holderOf(filter, name, key), key, value),
    );
    renderer.render({
      container: this.#stage,
      target: this.#output,
      clear: true,
      clearColor: [0, 0, 0, 0],
    });
    // The next drawing with this filter must not get this one's settings.
    for (const each of undo) each();
    sprite.texture = Texture.EMPTY;
    return this.#output;
  }

  destroy(): void {
    this.#stage.destroy({ children: true });
    this.#output.destroy(true);
  }
}

/** What has a setting: the filter itself, or one of its groups of uniforms. */
function holderOf(filter: Filter, name: string, key: string): Record<string, unknown> {
  const groups = Object.getOwnPropertyNames(filter.resources).map(
    (each) => filter.resources[each]?.uniforms,
  );
  const holder = [filter, ...groups].find((each) => each && key in each);
  if (!holder) throw new RangeError(`The filter "${name}" has no property or uniform "${key}"`);
  return holder;
}

/** Sets a property, and returns how to put it back. */
function set(holder: Record<string, unknown>, key: string, value: unknown): () => void {
  const before = holder[key];
  // Some setters write into the list that they hold.
  const copy = before instanceof Float32Array || Array.isArray(before) ? before.slice() : before;
  holder[key] = value;
  return () => {
    holder[key] = copy;
  };
}
