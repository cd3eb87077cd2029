import { wrap } from "@cosmic/core";
import { Actor, CollisionSystem, CollisionType, MotionSystem, Scene, vec } from "excalibur";
import { type Circle, DT, type Frame, type Workload } from "./workload.ts";

/**
 * Passive actors, which report contacts and are not pushed by them. Its engine needs a page, so
 * only its motion and collision systems are run: less than a real frame would cost it.
 */
export function setup({ side, circles, churn }: Workload): Frame {
  const scene = new Scene();
  // Its hash grid is meant to be sized for the usual body.
  scene.physics.config = { ...scene.physics.config, sparseHashGrid: { size: 32 } };
  const systems = [scene.world.get(MotionSystem), scene.world.get(CollisionSystem)];
  let hits = 0;
  function add({ x, y, vx, vy, r: radius }: Circle): Actor {
    const actor = new Actor({
      x,
      y,
      radius,
      vel: vec(vx, vy),
      collisionType: CollisionType.Passive,
    });
    actor.on("precollision", () => hits++);
    scene.add(actor);
    return actor;
  }
  const actors = circles.map(add);
  return () => {
    hits = 0;
    churn((index) => {
      const old = actors[index] as Actor;
      scene.world.remove(old, false);
      actors[index] = add({ ...(circles[index] as Circle), x: old.pos.x, y: old.pos.y });
    });
    for (const system of systems) system?.onUpdate(1000 * DT);
    for (const actor of actors) {
      const [x, y] = [wrap(actor.pos.x, side), wrap(actor.pos.y, side)];
      if (x !== actor.pos.x || y !== actor.pos.y) actor.pos = vec(x, y);
    }
    return hits;
  };
}
