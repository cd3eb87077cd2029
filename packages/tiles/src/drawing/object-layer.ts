import { type Drawing, place, sprite, text } from "@cosmic/core";
import type { ObjectLayer } from "../map/layer.ts";
import type { MapData } from "../map/map-data.ts";
import type { MapObject, ObjectText } from "../map/map-object.ts";
import { sizeWithin } from "../map/tile.ts";
import { frameBounds, shownTile } from "./animation.ts";
import { copiesInSight, grown, type LayerSight, squaresAlong } from "./sight.ts";
import { footOf, standingAt } from "./standing.ts";

/** The side of the squares that objects are sorted into. */
const SQUARE = 256;

/** A layer's pictures and texts by where their middles are, so that those in sight are soon found. */
class ObjectGrid {
  readonly #columns: number;
  readonly #rows: number;
  readonly #squares = new Map<number, number[]>();
  /** Those that are off the map, or may reach beyond the next square. */
  readonly #others: number[] = [];

  constructor(map: MapData, { objects }: ObjectLayer) {
    this.#columns = Math.ceil(map.pixelWidth / SQUARE);
    this.#rows = Math.ceil(map.pixelHeight / SQUARE);
    objects.forEach((object, index) => {
      if (!object.visible || !(object.tile || object.text)) return;
      const [column, row] = [
        Math.floor(object.center.x / SQUARE),
        Math.floor(object.center.y / SQUARE),
      ];
      const isOnMap = column >= 0 && row >= 0 && column < this.#columns && row < this.#rows;
      const key = row * this.#columns + column;
      if (!isOnMap || reachOf(object) > SQUARE) this.#others.push(index);
      else if (this.#squares.has(key)) this.#squares.get(key)?.push(index);
      else this.#squares.set(key, [index]);
    });
  }

  /** The indices of the objects that may be in sight, in order. */
  near(sight: LayerSight): number[] {
    const found = new Set(this.#others);
    const wider = { ...sight, ...grown(sight, SQUARE) };
    const whole = { x: 0, y: 0, width: this.#columns * SQUARE, height: this.#rows * SQUARE };
    for (const { x, y } of this.#squares.size > 0 ? copiesInSight(whole, wider) : []) {
      for (const row of squaresAlong(wider.y - y, wider.height, SQUARE, this.#rows)) {
        for (const column of squaresAlong(wider.x - x, wider.width, SQUARE, this.#columns)) {
          for (const index of this.#squares.get(row * this.#columns + column) ?? [])
            found.add(index);
        }
      }
    }
    return [...found].sort((a, b) => a - b);
  }
}

function reachOf({ width, height }: MapObject): number {
  return (Math.abs(width) + Math.abs(height)) / 2;
}

const grids = /* @__PURE__ */ new WeakMap<ObjectLayer, ObjectGrid>();

/** What drawing objects needs besides their layer. */
export interface ObjectScene {
  readonly map: MapData;
  readonly seconds: number;
  readonly hiddenClasses: readonly string[];
}

/** Tile objects and texts, from the world's corner. Other shapes are for the rules alone. */
export function drawObjects(layer: ObjectLayer, sight: LayerSight, scene: ObjectScene): Drawing {
  const grid = grids.get(layer) ?? new ObjectGrid(scene.map, layer);
  grids.set(layer, grid);
  return grid.near(sight).map((index) => {
    const object = layer.objects[index] as MapObject;
    if (scene.hiddenClasses.includes(object.type)) return undefined;
    const { center, angle, opacity } = object;
    const look = object.text ? wordsOf(object, object.text) : pictureOf(object, layer.tint, scene);
    const area = grown({ ...center, width: 0, height: 0 }, reachOf(object));
    const below = footOf(object.properties, object.tile?.properties, layer.properties);
    const order = below !== undefined && standingAt(Math.abs(object.height) / 2 + below, layer);
    return copiesInSight(area, sight).map(({ x, y }) =>
      place(look, { x: center.x + x, y: center.y + y, angle, alpha: opacity, ...order }),
    );
  });
}

function pictureOf(object: MapObject, tint: string | null, { map, seconds }: ObjectScene): Drawing {
  const { tile, flips } = object;
  const shown = tile && shownTile(map, tile, seconds);
  if (!tile || !shown?.picture) return undefined;
  const { image, source } = shown.picture;
  const { width, height } = sizeWithin(shown, object);
  const { flipX, flipY } = flips;
  const colors = { tint: tint ?? undefined, standIn: tile.color ?? undefined };
  const look = sprite(image, { source, width, height, flipX, flipY, ...colors });
  if (shown === tile || tile.keepsAspect) return look;
  // The object's middle counts the tile's own offset, which a stretched frame's differs from.
  const [own, frame] = [tile.bounds, frameBounds(tile, shown)];
  return place(look, {
    x: ((frame.x - own.x + (frame.width - own.width) / 2) * width) / own.width,
    y: ((frame.y - own.y + (frame.height - own.height) / 2) * height) / own.height,
  });
}

const SHARES = { left: -0.5, top: -0.5, center: 0, right: 0.5, bottom: 0.5 };

function wordsOf({ width, height }: MapObject, words: ObjectText): Drawing {
  const { size, color, bold, wrap, align, verticalAlign } = words;
  const level = verticalAlign === "center" ? "middle" : verticalAlign;
  const style = {
    size,
    fill: color,
    bold,
    align,
    verticalAlign: level,
    ...(wrap && { width }),
  } as const;
  return place(text(words.text, style), {
    x: SHARES[align] * width,
    y: SHARES[verticalAlign] * height,
  });
}
