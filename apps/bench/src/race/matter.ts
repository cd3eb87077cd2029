import { wrap } from "@cosmic/core";
import Matter from "matter-js";
import { type Circle, DT, type Frame, type Workload } from "./workload.ts";

const { Bodies, Body, Composite, Engine, Events } = Matter;

/** Sensors with no gravity or drag, which report contacts and are not pushed by them. */
export function setup({ side, circles, churn }: Workload): Frame {
  const engine = Engine.create({
    gravity: { scale: 0 },
    positionIterations: 1,
    velocityIterations: 1,
  });
  function add({ x, y, vx, vy, r }: Circle): Matter.Body {
    const body = Bodies.circle(x, y, r, { isSensor: true, frictionAir: 0 });
    Body.setVelocity(body, { x: vx * DT, y: vy * DT });
    Composite.add(engine.world, body);
    return body;
  }
  const bodies = circles.map(add);
  let hits = 0;
  const count = ({ pairs }: Matter.IEventCollision<Matter.Engine>): void => {
    hits += 2 * pairs.length;
  };
  Events.on(engine, "collisionStart", count);
  Events.on(engine, "collisionActive", count);
  return () => {
    hits = 0;
    churn((index) => {
      const old = bodies[index] as Matter.Body;
      Composite.remove(engine.world, old);
      bodies[index] = add({ ...(circles[index] as Circle), ...old.position });
    });
    Engine.update(engine, 1000 * DT);
    for (const body of bodies) {
      const [x, y] = [wrap(body.position.x, side), wrap(body.position.y, side)];
      if (x !== body.position.x || y !== body.position.y) Body.setPosition(body, { x, y });
    }
    return hits;
  };
}
