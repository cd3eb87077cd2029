import Matter from "matter-js";
import { RADIAN, type RigidScene, type Run, type SceneBody } from "./scenes.ts";

const { Bodies, Composite, Constraint, Engine, Vector } = Matter;

export function setup({ gravity, bodies, joints }: RigidScene): Run {
  // Its unit of time is the millisecond.
  const engine = Engine.create({ gravity: { x: 0, y: gravity, scale: 1e-6 } });
  const made = bodies.map(bodyOf);
  Composite.add(engine.world, made);
  for (const joint of joints) {
    if (joint.type !== "hinge") throw new Error("the races have only hinges");
    const [bodyA, bodyB] = [made[joint.a], made[joint.b]] as [Matter.Body, Matter.Body];
    // It cannot part just two bodies, so no link of a rope collides with any other.
    bodyA.collisionFilter.group = bodyB.collisionFilter.group = -1;
    const pointA = Vector.sub(joint, bodyA.position);
    const pointB = Vector.sub(joint, bodyB.position);
    Composite.add(engine.world, Constraint.create({ bodyA, bodyB, pointA, pointB, length: 0 }));
  }
  return {
    step: () => void Engine.update(engine, 1000 / 60),
    bodies: () => made.map(({ position }) => ({ ...position })),
  };
}

function bodyOf({
  box,
  circle = 0,
  polygon,
  x,
  y,
  angle,
  fixed,
  friction,
}: SceneBody): Matter.Body {
  const options = { isStatic: fixed, angle: angle / RADIAN, friction, frictionAir: 0 };
  if (box) return Bodies.rectangle(x, y, ...box, options);
  if (!polygon) return Bodies.circle(x, y, circle, options);
  return Bodies.fromVertices(x, y, [polygon.map(([x, y]) => ({ x, y }))], options);
}
