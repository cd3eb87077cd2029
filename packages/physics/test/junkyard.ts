// Frozen files in apps/checks/fixtures play this game, so its rules must not change.
import { bounded, defineGame, Flyer, polar, torus } from "@cosmic/core";
import {
  boxShape,
  capsuleShape,
  chainShape,
  circleShape,
  compoundShape,
  DistanceJoint,
  DragJoint,
  HingeJoint,
  Physics,
  polygonShape,
  RigidBody,
  SliderJoint,
  WeldJoint,
  WheelJoint,
} from "@cosmic/physics";
import { TileGround } from "@cosmic/physics/tiles";
import { asciiMap, Mover, TileMap } from "@cosmic/tiles";

const JOINTS = { DistanceJoint, DragJoint, HingeJoint, SliderJoint, WeldJoint, WheelJoint };
const MACHINES = [
  [HingeJoint, { minAngle: -40, maxAngle: 400, motorSpeed: 90, maxMotorTorque: 2e7 }],
  [SliderJoint, { minTravel: -5, maxTravel: 20, frequency: 1 }],
  [WheelJoint, { minTravel: -8, maxTravel: 8, motorSpeed: -200, maxMotorTorque: 5e6 }],
  [DistanceJoint, { isRope: true, frequency: 3 }],
  [WeldJoint, {}],
];
const STAR = Array.from({ length: 8 }, (_, at) => polar(45 * at, at % 2 ? 8 : 20));
const SHAPES = [
  boxShape(30, 20),
  circleShape(11),
  capsuleShape(40, 12),
  polygonShape(STAR),
  compoundShape(boxShape(40, 6), circleShape(8, { x: 20, weight: 3 })),
];

const map = asciiMap(`${`${".".repeat(30)}\n`.repeat(11)}.../#---#\\${".".repeat(20)}`, {
  tileSize: 40,
  legend: {
    "#": { solid: true },
    "/": { slope: [0, 1] },
    "\\": { slope: [1, 0] },
    "-": { oneWay: true },
  },
});

class Scavenger extends Mover {
  width = 16;
  height = 30;
  gravity = 600;

  move(step) {
    this.vx = 90;
    super.move(step);
  }
}

export class Junk extends RigidBody {
  hardestHit = 0;

  interact(step) {
    step.onContact(this, RigidBody, (_, { impulse }) => {
      this.hardestHit = Math.max(this.hardestHit, impulse);
    });
  }
}

/** Now and then it throws, removes, moves or joins something. */
class Vandal extends Flyer {
  tick(step) {
    const { random } = step;
    if (!random.chance(0.03)) return;
    const victim = random.pick(step.every(Junk).filter((junk) => !junk.isFixed));
    const deed = random.integer(0, 4);
    if (deed === 0)
      drop(step, { velocity: polar(random.between(30, 150), 2500), restitution: 0.6 });
    else if (deed === 1) step.remove(victim);
    else if (deed === 2) victim.teleport({ x: victim.x, y: 300 });
    else if (deed === 3)
      step.first(TileMap).setTile(step, { x: random.between(120, 400), y: 460 }, null);
    else victim.applyImpulse(polar(270, 200 * victim.mass), { x: 5, y: 0 });
  }
}

function drop(step, fields = {}) {
  const { random } = step;
  const place = { x: random.between(0, 1200), y: random.between(380, 470), angle: random.angle() };
  return step.add(new Junk(), { shape: random.pick(SHAPES), spinDamping: 2, ...place, ...fields });
}

/** A scene with some of everything, which differs with the seed. */
export function junkyard(wraps) {
  return defineGame({
    name: wraps ? "junkyard-torus" : "junkyard",
    resources: { map },
    space: wraps ? torus(1200, 900) : bounded(1200, 900),
    kinds: { Physics, TileGround, TileMap, Junk, Scavenger, Vandal, ...JOINTS },
    start(step) {
      const { random } = step;
      const hills = Array.from({ length: 25 }, (_, at) => ({
        x: 50 * at,
        y: at % 24 ? random.between(-8, 8) : 0,
      }));
      step.add(new Physics(), { gravity: 600 });
      step.add(new Vandal());
      step.add(new TileMap(), { map });
      step.add(new TileGround());
      step.add(new Scavenger(), { x: 500, y: 400 });
      step.add(new Junk(), { shape: chainShape(hills), y: 520, isFixed: true });
      step.add(new Junk(), { radius: 60, x: 300, y: 500, isFixed: true, isSensor: true });
      step.add(new Junk(), { shape: boxShape(80, 8), x: 900, y: 480, isKinematic: true, spin: 50 });
      for (let count = 0; count < 14; count++) drop(step);
      for (const Kind of Object.values(JOINTS)) {
        const a = drop(step);
        const b = drop(step, { x: a.x + 30, y: a.y - 20 });
        step.add(new Kind(), { breakForce: random.between(2e5, 4e6) }).join(step, a, b);
      }
      for (const [Kind, fields] of MACHINES) {
        const a = drop(step);
        step.add(new Kind(), fields).join(step, a, drop(step, { x: a.x + 30, y: a.y - 20 }));
      }
    },
  });
}
