import { bounded, choice, defineGame, World } from "@cosmic/core";
import {
  boxShape,
  DistanceJoint,
  DragJoint,
  HingeJoint,
  Physics,
  RigidBody,
  SliderJoint,
  WeldJoint,
  WheelJoint,
} from "@cosmic/physics";

export class Thing extends RigidBody {}

export const G = 320;
/** The top of the floor. */
export const FLOOR = 1000;
const JOINTS = { DistanceJoint, DragJoint, HingeJoint, SliderJoint, WeldJoint, WheelJoint };

/** Starts a world with a Physics, and gives it with whatever `build` returns. */
export function lab(
  build,
  { gravity = G, space = bounded(4000, 4000), kinds = {}, rate = 60, resources = {} } = {},
) {
  let made;
  const game = defineGame({
    name: "lab",
    space,
    rate,
    resources,
    controls: { pick: choice() },
    kinds: { Physics, Thing, ...JOINTS, ...kinds },
    start(step) {
      step.add(new Physics(), { gravity });
      const add = (fields) => step.add(new Thing(), fields);
      const floor = (fields) =>
        add({ shape: boxShape(40000, 40), y: FLOOR + 20, isFixed: true, ...fields });
      const crate = (fields) => add({ shape: boxShape(32, 32), ...fields });
      made = build({ step, add, floor, crate });
    },
  });
  const world = World.start(game);
  return { world, game, ...made };
}

export function play(world, seconds, eachStep = () => {}) {
  for (let steps = Math.round(seconds / world.dt); steps > 0; steps--) {
    world.step();
    eachStep();
  }
}

/** Kinetic and potential energy. */
export function energyOf(world, gravity = G) {
  return world
    .every(RigidBody)
    .filter((body) => !body.isFixed)
    .reduce((sum, { mass, inertia, vx, vy, spin, y }) => {
      const turning = inertia * ((spin * Math.PI) / 180) ** 2;
      return sum + (mass * (vx * vx + vy * vy) + turning) / 2 + mass * gravity * (FLOOR - y);
    }, 0);
}

export function near(expected, tolerance) {
  return {
    asymmetricMatch: (found) => Math.abs(found - expected) <= tolerance,
    toString: () => "near",
    toAsymmetricMatcher: () => `${expected} ± ${tolerance}`,
    $$typeof: Symbol.for("jest.asymmetricMatcher"),
  };
}
