import { bounded, defineGame, loadWorld, type Step, torus, World } from "@cosmic/core";
import {
  boxShape,
  circleShape,
  DistanceJoint,
  HingeJoint,
  Physics,
  polygonShape,
  RigidBody,
  type RigidShape,
} from "@cosmic/physics";
import type { RigidScene, Run, SceneBody } from "./scenes.ts";

class Block extends RigidBody {}

export interface CosmicRun extends Run {
  clone(): CosmicRun;
  /** A copy that has been through the text of a save. */
  reload(): CosmicRun;
}

export function setup(scene: RigidScene): CosmicRun {
  const game = defineGame({
    name: "rigid",
    space: scene.torus ? torus(...scene.torus) : bounded(8000, 8000),
    kinds: { Physics, Block, HingeJoint, DistanceJoint },
    start: (step) => build(step, scene),
  });
  const runOf = (world: World): CosmicRun => ({
    step: () => void world.step(),
    bodies: () =>
      world.every(Block).map(({ x, y, angle, vx, vy, spin }) => ({ x, y, angle, vx, vy, spin })),
    clone: () => runOf(world.clone()),
    reload: () => runOf(loadWorld(game, world.save())),
  });
  return runOf(World.start(game));
}

function build(step: Step, { gravity, bodies, joints, sleeps = false }: RigidScene): void {
  step.add(new Physics(), { gravity });
  const blocks = bodies.map((body) => {
    const { x, y, angle, vx, vy, spin, density, friction, restitution } = body;
    const fields = { x, y, angle, vx, vy, spin, density, friction, restitution };
    const shape = shapeOf(body);
    return step.add(new Block(), { ...fields, shape, isFixed: body.fixed, canSleep: sleeps });
  });
  for (const joint of joints) {
    const [a, b] = [blocks[joint.a], blocks[joint.b]] as [Block, Block];
    if (joint.type === "hinge") step.add(new HingeJoint()).join(step, a, b, joint);
    else step.add(new DistanceJoint()).join(step, a, b);
  }
}

function shapeOf({ box, circle = 0, polygon }: SceneBody): RigidShape {
  if (box) return boxShape(...box);
  return polygon ? polygonShape(polygon.map(([x, y]) => ({ x, y }))) : circleShape(circle);
}
