import { type Body, BoxBody, type PolygonBody, World, wrap } from "@cosmic/core";
import { msEach } from "../timing.ts";
import { Crate, Shard } from "./bodies.ts";
import { GAMES, gameOf, type OrdinaryGame } from "./games.ts";

const RADIANS = Math.PI / 180;

/** The same boxes or polygons in check2d, which does not look across the seam. */
export async function check2d(name: string, count: number): Promise<{ ms: number; hits: number }> {
  const { System } = await import("check2d");
  const world = World.start(gameOf(GAMES[name] as OrdinaryGame, count));
  const { dt, space } = world;
  const system = new System();
  const twins = [...world.every(Crate), ...world.every(Shard)].map((body: Body) => {
    const [at, options] = [{ x: body.x, y: body.y }, { angle: body.angle * RADIANS }];
    const twin =
      body instanceof BoxBody
        ? system.createBox(at, body.width, body.height, { ...options, isCentered: true })
        : system.createPolygon(at, [...(body as PolygonBody).corners], options);
    return { twin, vx: body.vx, vy: body.vy, spin: body.spin * RADIANS };
  });
  function frame(): number {
    for (const { twin, vx, vy, spin } of twins) {
      if (spin !== 0) twin.setAngle(twin.angle + spin * dt, false);
      twin.setPosition(wrap(twin.x + vx * dt, space.width), wrap(twin.y + vy * dt, space.height));
    }
    let hits = 0;
    system.checkAll(() => {
      hits++;
    });
    return hits;
  }
  return { hits: frame(), ms: msEach(frame) };
}
