import { type Body, Box, Circle, Polygon, RevoluteJoint, type Shape, World } from "planck";
import { METRE, RADIAN, type RigidScene, type Run, type SceneBody } from "./scenes.ts";

const inMetres = (x: number, y: number) => ({ x: x / METRE, y: y / METRE });

export function setup({ gravity, bodies, joints }: RigidScene): Run {
  const world = new World({ gravity: inMetres(0, gravity), allowSleep: false });
  const made = bodies.map((body) => {
    const type = body.fixed ? "static" : "dynamic";
    const position = inMetres(body.x, body.y);
    const rigid = world.createBody({ type, position, angle: body.angle / RADIAN });
    rigid.createFixture(outlineOf(body), { density: body.density, friction: body.friction });
    return rigid;
  });
  for (const joint of joints) {
    if (joint.type !== "hinge") throw new Error("the races have only hinges");
    const [a, b] = [made[joint.a], made[joint.b]] as [Body, Body];
    world.createJoint(new RevoluteJoint({}, a, b, inMetres(joint.x, joint.y)));
  }
  return {
    step: () => world.step(1 / 60),
    bodies: () =>
      made.map((body) => ({ x: body.getPosition().x * METRE, y: body.getPosition().y * METRE })),
  };
}

function outlineOf({ box, circle = 0, polygon }: SceneBody): Shape {
  if (box) return new Box(box[0] / 2 / METRE, box[1] / 2 / METRE);
  return polygon
    ? new Polygon(polygon.map(([x, y]) => inMetres(x, y)))
    : new Circle(circle / METRE);
}
