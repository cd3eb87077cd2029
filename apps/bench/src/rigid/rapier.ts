import RAPIER from "@dimforge/rapier2d-deterministic-compat";
import { METRE, RADIAN, type RigidScene, type Run, type SceneBody } from "./scenes.ts";

export async function setup({ gravity, bodies, joints }: RigidScene): Promise<Run> {
  await RAPIER.init();
  const world = new RAPIER.World({ x: 0, y: gravity / METRE });
  const made = bodies.map((body) => {
    const type = body.fixed ? RAPIER.RigidBodyDesc.fixed() : RAPIER.RigidBodyDesc.dynamic();
    type.setTranslation(body.x / METRE, body.y / METRE).setRotation(body.angle / RADIAN);
    const rigid = world.createRigidBody(type.setCanSleep(false));
    world.createCollider(outlineOf(body).setFriction(body.friction), rigid);
    return rigid;
  });
  for (const joint of joints) {
    if (joint.type !== "hinge") throw new Error("the races have only hinges");
    const [a, b] = [made[joint.a], made[joint.b]] as [RAPIER.RigidBody, RAPIER.RigidBody];
    const anchor = (body: RAPIER.RigidBody): RAPIER.Vector => ({
      x: joint.x / METRE - body.translation().x,
      y: joint.y / METRE - body.translation().y,
    });
    const hinge = RAPIER.JointData.revolute(anchor(a), anchor(b));
    world.createImpulseJoint(hinge, a, b, true).setContactsEnabled(false);
  }
  return runOf(world);
}

function outlineOf({ box, circle = 0, polygon }: SceneBody): RAPIER.ColliderDesc {
  if (box) return RAPIER.ColliderDesc.cuboid(box[0] / 2 / METRE, box[1] / 2 / METRE);
  const corners = polygon && Float32Array.from(polygon.flat(), (each) => each / METRE);
  return (
    (corners && RAPIER.ColliderDesc.convexHull(corners)) || RAPIER.ColliderDesc.ball(circle / METRE)
  );
}

function runOf(world: RAPIER.World): Run {
  let copy: RAPIER.World | undefined;
  return {
    step: () => world.step(),
    bodies: () =>
      world.bodies.getAll().map((body) => {
        const { x, y } = body.translation();
        return { x: x * METRE, y: y * METRE };
      }),
    clone() {
      // The collector cannot free WebAssembly's memory, so each copy lasts until the next.
      copy?.free();
      copy = RAPIER.World.restoreSnapshot(world.takeSnapshot());
      return runOf(copy);
    },
  };
}
