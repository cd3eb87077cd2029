import type { Step } from "@cosmic/core";
import { Mover, Solid } from "@cosmic/tiles";
import { hasTravelled } from "@cosmic/tiles/internal";
import { RigidBody } from "../bodies/rigid-body.ts";
import { boxShape, chainShape, type RigidShape } from "../shapes/shape.ts";

/** A mover's stand-in has no feet, so that it does not pin down what the mover walks on. */
const FEET = 1 / 4;
/** It is this much taller, since a mover with a load sunk into its head would step aside. */
const HAT = 0.5;

/** A kinematic box that takes the place of a mover or a solid in the solver. */
class StandIn extends RigidBody {
  floorId = 0;
  isMover = false;
  /** Tells when its shape must be made again. */
  size = "";

  override ignores(other: RigidBody): boolean {
    if (other.isFixed || other.isKinematic || other.isSensor) return true;
    return this.isMover && (other.id === this.floorId || other.solidity() !== "solid");
  }
}

const standIns: WeakMap<Mover | Solid, StandIn> = /* @__PURE__ */ new WeakMap();

export function standInsOf(step: Step): RigidBody[] {
  const solids = step.every(Solid).filter((solid) => solid.solidity() !== "none");
  return [...step.every(Mover), ...solids]
    .filter(({ width, height }) => width > 0 && height > 0)
    .map((box) => standInOf(box, step));
}

/** Every field that matters is set afresh, so that a stand-in holds no state. */
function standInOf(box: Mover | Solid, step: Step): StandIn {
  const standIn = standIns.get(box) ?? new StandIn();
  standIns.set(box, standIn);
  const isMover = box instanceof Mover;
  const isOneWay = box.solidity?.() === "oneWay";
  const feet = isMover && !box.topDown ? FEET * box.height : 0;
  const size = `${box.width} ${box.height} ${feet} ${isOneWay}`;
  if (size !== standIn.size) standIn.shape = shapeOf(box, feet, isOneWay);
  const { vx, vy } = step.isPaused(box) ? { vx: 0, vy: 0 } : box;
  // It goes the way that the box has gone in this step, or is about to.
  const back = isMover || hasTravelled(step, box) ? step.dt : 0;
  const place = { x: box.x - vx * back, y: box.y - vy * back, vx, vy };
  const floorId = isMover ? box.floorId : 0;
  return Object.assign(standIn, place, { id: box.id, isKinematic: true, isMover, floorId, size });
}

function shapeOf({ width, height }: Mover | Solid, feet: number, isOneWay: boolean): RigidShape {
  const hat = feet > 0 ? HAT : 0;
  if (!isOneWay) return boxShape(width, height - feet + hat, { y: -(feet + hat) / 2 });
  const top = [-width / 2, width / 2].map((x) => ({ x, y: -height / 2 }));
  return chainShape(top, { isOneWay });
}
