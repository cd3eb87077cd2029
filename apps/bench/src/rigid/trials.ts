import { cpuMs, msEach } from "../timing.ts";
import { pyramids, RACES, type RigidScene, type Run, ropes } from "./scenes.ts";

const ENGINES = {
  Cosmic: () => import("./cosmic.ts"),
  Rapier: () => import("./rapier.ts"),
  planck: () => import("./planck.ts"),
  "matter-js": () => import("./matter.ts"),
};
export type RigidEngine = keyof typeof ENGINES;
export const RIGID_ENGINES = Object.keys(ENGINES) as RigidEngine[];

function take(run: Run, steps: number): Run {
  for (let taken = 0; taken < steps; taken++) run.step();
  return run;
}

async function start(engine: RigidEngine, scene: RigidScene): Promise<Run> {
  return (await ENGINES[engine]()).setup(scene);
}

/** Every engine is timed over the same steps, the 241st to the 480th. */
async function msOfSteps(
  engine: RigidEngine,
  scene: RigidScene,
): Promise<{ ms: number; run: Run }> {
  const run = take(await start(engine, scene), 240);
  return { ms: cpuMs(() => take(run, 240)) / 240, run };
}

/** `moved` is how far the last body has gone, which for a pyramid should be nowhere. */
export async function rigidRace(
  engine: RigidEngine,
  race: keyof typeof RACES,
): Promise<{ ms: number; moved: number }> {
  const scene = RACES[race]();
  const { ms, run } = await msOfSteps(engine, scene);
  const [from, to] = [scene.bodies.at(-1), run.bodies().at(-1)];
  return { ms, moved: from && to ? Math.hypot(to.x - from.x, to.y - from.y) : Number.NaN };
}

/** Milliseconds to copy a pyramid of 210 boxes, and take eight steps with the copy. */
export async function rigidRollback(engine: "Cosmic" | "Rapier"): Promise<number> {
  const run = take(await start(engine, pyramids(20)), 120);
  return msEach(() => run.clone && take(run.clone(), 8));
}

/** Milliseconds for a step of 5,040 boxes in 24 pyramids, with or without one more that falls. */
export async function rigidSleep(sleeps: boolean, hasFaller: boolean): Promise<number> {
  const scene = pyramids(20, 24);
  const faller = scene.bodies.slice(1, hasFaller ? 2 : 1).map((box) => ({ ...box, y: 5000 }));
  const run = take(
    await start("Cosmic", { ...scene, bodies: [...scene.bodies, ...faller], sleeps }),
    180,
  );
  return msEach(() => run.step());
}

/** Milliseconds for a step of a scene with about `count` bodies. */
export async function rigidScale(kind: "pyramids" | "ropes", count: number): Promise<number> {
  const scene = kind === "ropes" ? ropes(count / 20) : pyramids(20, Math.round(count / 210));
  return (await msOfSteps("Cosmic", scene)).ms;
}
