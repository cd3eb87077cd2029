import { type Body, type Census, polar, type Ray, rayCast, type Vector } from "@cosmic/core";
import { type BodyOptions, kindIn } from "../collision/overlap.ts";
import { firstOnRay } from "../collision/ray.ts";
import { solidityOf } from "../collision/solidity.ts";
import type { MapState } from "../map/changes.ts";
import { cellOf, type MapCell } from "./cells.ts";

/** Where a ray first meets something solid. */
export interface MapHit {
  /** `undefined` if it met a solid object or a body, and not a tile. */
  readonly cell: MapCell | undefined;
  /** The solid body that it met, if it was asked to take in `bodies`. */
  readonly body?: Body;
  /** How far along the ray the hit is; 0 if the ray starts inside. */
  readonly distance: number;
  /** Where the ray meets the surface. */
  readonly point: Vector;
  /** A unit vector out of the surface. */
  readonly normal: Vector;
}

export function firstHit(
  state: MapState,
  census: Census,
  ray: Ray,
  options: BodyOptions,
): MapHit | undefined {
  const inMap = hitInMap(state, census, ray);
  const kind = kindIn(options);
  if (!kind) return inMap;
  const { from, angle } = ray;
  const hits = rayCast(census, kind, { from, angle, length: inMap?.distance ?? ray.length });
  const hit = hits.find(({ body, distance, normal }) => {
    const solidity = solidityOf(body);
    return solidity === "solid" || (solidity === "oneWay" && distance > 0 && normal.y < 0);
  });
  return hit ? { cell: undefined, ...hit } : inMap;
}

function hitInMap(state: MapState, { space }: Census, ray: Ray): MapHit | undefined {
  const contact = firstOnRay(state, space, ray);
  if (!contact) return undefined;
  const { obstacle, distance, normal } = contact;
  const cell = obstacle.layer < 0 ? undefined : cellOf(state, obstacle);
  return { cell, distance, point: space.wrap(polar(ray.angle, distance).plus(ray.from)), normal };
}
