import type { Point } from "@cosmic/core";
import type { Flips, Properties, Tile } from "./tile.ts";

/** The words of a text object, and how they are set. */
export interface ObjectText {
  /** The words, which may be several lines. */
  readonly text: string;
  /** The height of a line. */
  readonly size: number;
  /** As in CSS. */
  readonly color: string;
  /** Whether it is heavy. */
  readonly bold: boolean;
  /** Whether long lines break at the object's width. */
  readonly wrap: boolean;
  /** Where lines sit across the object. */
  readonly align: "left" | "center" | "right";
  /** Where they sit down it. */
  readonly verticalAlign: "top" | "center" | "bottom";
}

/** Something placed freely on a map. Its places are the world's, with layers' offsets counted. */
export interface MapObject {
  /** Its id in Tiled, which is not a flyer's id. */
  readonly id: number;
  /** @internal Its character in an ASCII legend. */
  readonly sign?: string;
  /** Its name, or empty text. */
  readonly name: string;
  /** Its class, or else its tile's. This is what it spawns. */
  readonly type: string;
  /** The name of its layer. */
  readonly layer: string;
  /** What it was drawn as. */
  readonly shape:
    | "rectangle"
    | "ellipse"
    | "capsule"
    | "point"
    | "polygon"
    | "polyline"
    | "tile"
    | "text";
  /** The point that it turns about: its top left or, for a tile, usually its bottom left. */
  readonly x: number;
  /** See `x`. */
  readonly y: number;
  /** Its size before turning. Points, polygons and polylines have none. */
  readonly width: number;
  /** See `width`. */
  readonly height: number;
  /** Degrees, clockwise. */
  readonly angle: number;
  /** The middle of its rectangle. */
  readonly center: Point;
  /** The corners of a polygon or a polyline. */
  readonly points: readonly Point[];
  /** A hidden object is not drawn, but still spawns. */
  readonly visible: boolean;
  /** From 0 to 1. */
  readonly opacity: number;
  /** What a tile object shows. */
  readonly tile: Tile | null;
  /** How that tile is mirrored. */
  readonly flips: Flips;
  /** What a text object says. */
  readonly text: ObjectText | null;
  /** The polygons that block movers, if it is solid and has no class. */
  readonly shapes: readonly (readonly Point[])[];
  /** Whether those block only what comes down on them. */
  readonly oneWay: boolean;
  /** Its own properties, over its template's, over its tile's. */
  readonly properties: Properties;
  /** The properties that hold another object's id, as paths: `door`, `lock.key` or `stops[0]`. */
  readonly links: readonly string[];
  /** @internal */
  readonly notes?: PropertyNotes;
}

/** What spawning must know of an object's properties besides their values. Each holds paths. */
export interface PropertyNotes {
  /** Those that the artist did not set, and that have their class's default. */
  readonly defaults: ReadonlySet<string>;
  /** Members of classes, in JSON with no project file, that may be links or colours. */
  readonly untyped: readonly string[];
}
