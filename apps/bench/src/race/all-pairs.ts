import { advance, type Frame, type Moving, moving, type Workload } from "./workload.ts";

/** The loop that most small games begin with. It is also the judge of the others' counts. */
export function setup({ side, circles, churn }: Workload): Frame {
  const bodies: Moving[] = circles.map(moving);
  return () => {
    churn((index) => {
      bodies[index] = moving(bodies[index] as Moving);
    });
    for (const body of bodies) advance(body, side);
    let hits = 0;
    for (const [index, { x, y, r }] of bodies.entries()) {
      for (let later = index + 1; later < bodies.length; later++) {
        const other = bodies[later] as Moving;
        const reach = r + other.r;
        const dx = Math.abs(x - other.x);
        if (dx > reach && side - dx > reach) continue;
        const dy = Math.abs(y - other.y);
        if (Math.min(dx, side - dx) ** 2 + Math.min(dy, side - dy) ** 2 <= reach ** 2) hits += 2;
      }
    }
    return hits;
  };
}
