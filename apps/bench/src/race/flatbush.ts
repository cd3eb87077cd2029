import Flatbush from "flatbush";
import { advance, type Frame, type Moving, moving, type Workload } from "./workload.ts";

/** Flatbush's index is static, so it is built again in each frame and searched for each body. */
export function setup({ side, circles, churn }: Workload): Frame {
  const bodies: Moving[] = circles.map(moving);
  return () => {
    churn((index) => {
      bodies[index] = moving(bodies[index] as Moving);
    });
    const index = new Flatbush(bodies.length);
    for (const body of bodies) {
      advance(body, side);
      index.add(body.x - body.r, body.y - body.r, body.x + body.r, body.y + body.r);
    }
    index.finish();
    let hits = 0;
    for (const body of bodies) {
      const { x, y, r } = body;
      hits += index.search(x - r, y - r, x + r, y + r, (found) => {
        const other = bodies[found] as Moving;
        return other !== body && (other.x - x) ** 2 + (other.y - y) ** 2 <= (other.r + r) ** 2;
      }).length;
    }
    return hits;
  };
}
