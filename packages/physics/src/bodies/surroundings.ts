import type { Step } from "@cosmic/core";
import type { Geometry } from "../shapes/geometry.ts";
import { RigidBody } from "./rigid-body.ts";

export const SURVEY: unique symbol = /* @__PURE__ */ Symbol("survey");

/** What a world holds for one step, besides its rigid bodies. */
export interface Survey {
  /** The ground, as the geometry of the {@link Surroundings} itself. */
  readonly ground: Geometry;
  /** Bodies that are not in the world, each with the id of the flyer that it stands for. */
  readonly standIns: readonly RigidBody[];
  /** A number that changes when the ground round a point does, so that what sleeps there wakes. */
  signatureNear(x: number, y: number, reach: number): number;
  /** Called when the rigid bodies have moved. */
  finish(): void;
}

/** A fixed body that brings other things into the solver, which need not know what they are. */
export abstract class Surroundings extends RigidBody {
  /** @internal */
  abstract [SURVEY](step: Step): Survey;
}
