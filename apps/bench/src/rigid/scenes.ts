/** A body of a scene, in pixels and degrees. It has one of `box`, `circle` and `polygon`. */
export interface SceneBody extends Motion {
  readonly box?: readonly [width: number, height: number];
  readonly circle?: number;
  readonly polygon?: readonly (readonly [x: number, y: number])[];
  readonly fixed: boolean;
  readonly density: number;
  readonly friction: number;
  readonly restitution: number;
}

export interface Motion {
  readonly x: number;
  readonly y: number;
  readonly angle: number;
  readonly vx: number;
  readonly vy: number;
  readonly spin: number;
}

/** `a` and `b` are places in the scene's bodies. */
export type SceneJoint =
  | { readonly type: "hinge"; readonly a: number; readonly b: number; x: number; y: number }
  | { readonly type: "rod"; readonly a: number; readonly b: number };

/** What every engine is given. It takes 60 steps a second. */
export interface RigidScene {
  readonly gravity: number;
  readonly bodies: readonly SceneBody[];
  readonly joints: readonly SceneJoint[];
  readonly torus?: readonly [width: number, height: number];
  /** Only Cosmic's adapter is asked to let bodies sleep. */
  readonly sleeps?: boolean;
}

/** A scene under way in one engine. */
export interface Run {
  step(): void;
  bodies(): Pick<Motion, "x" | "y">[];
  clone?(): Run;
}

/** The peers work in metres and radians. */
export const METRE = 32;
export const RADIAN: number = 180 / Math.PI;

const FLOOR = 4000;
const MIDDLE = 4000;
const gravity = 320;

function body(fields: Partial<SceneBody>): SceneBody {
  const still = { x: 0, y: 0, angle: 0, vx: 0, vy: 0, spin: 0 };
  return { ...still, fixed: false, density: 1, friction: 0.6, restitution: 0, ...fields };
}

function floor(width = 6000): SceneBody {
  return body({ box: [width, 64], x: MIDDLE, y: FLOOR + 32, fixed: true });
}

/** `count` pyramids side by side, each with `base` boxes in its lowest row. */
export function pyramids(base: number, count = 1): RigidScene {
  const spacing = 32 * (base + 2);
  const bodies = [floor(Math.max(6000, spacing * (count + 1)))];
  for (let pyramid = 0; pyramid < count; pyramid++) {
    const left = MIDDLE + spacing * (pyramid - (count - 1) / 2) - 16 * base;
    for (let row = 0; row < base; row++) {
      for (let column = 0; column < base - row; column++) {
        const x = left + 16 * row + 32 * column;
        bodies.push(body({ box: [32, 32], x, y: FLOOR - 16 - 32 * row }));
      }
    }
  }
  return { gravity, bodies, joints: [] };
}

/** Balls, boxes and pentagons that fall into a bin. */
export function pile(count: number): RigidScene {
  const polygon = [0, 72, 144, 216, 288].map(
    (angle) => [13 * Math.sin(angle / RADIAN), -13 * Math.cos(angle / RADIAN)] as const,
  );
  const outlines: Partial<SceneBody>[] = [{ circle: 11 }, { box: [24, 16] }, { polygon }];
  const bodies = [floor()];
  for (const side of [-632, 632]) {
    bodies.push(body({ box: [64, 3000], x: MIDDLE + side, y: FLOOR - 1500, fixed: true }));
  }
  for (let at = 0; at < count; at++) {
    const row = Math.floor(at / 38);
    const x = MIDDLE - 580 + 30.1 * (at % 38) + (at % 3) + 12 * (row % 2);
    bodies.push(body({ ...outlines[at % 3], x, y: FLOOR - 40 - 32 * row, angle: (37 * at) % 360 }));
  }
  return { gravity, bodies, joints: [] };
}

/** Ropes of twenty hinged links, which swing down from the level. */
export function ropes(count: number): RigidScene {
  const bodies: SceneBody[] = [];
  const joints: SceneJoint[] = [];
  for (let rope = 0; rope < count; rope++) {
    const left = 600 + 900 * (rope % 8);
    const y = 200 + 600 * Math.floor(rope / 8);
    bodies.push(body({ circle: 2, x: left, y, fixed: true }));
    for (let x = left; x < left + 400; x += 20) {
      const b = bodies.push(body({ box: [20, 6], x: x + 10, y })) - 1;
      joints.push({ type: "hinge", a: b - 1, b, x, y });
    }
  }
  return { gravity, bodies, joints };
}

export const RACES = {
  "A pyramid of 820 boxes": () => pyramids(40),
  "A pile of 1,000 shapes": () => pile(1000),
  "40 ropes of 20 links": () => ropes(40),
};
