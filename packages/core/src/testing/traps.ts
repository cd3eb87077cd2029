/** A global function that a game must not call, and the error to give if it does. */
export interface Trap {
  readonly owner: object | undefined;
  readonly key: string;
  readonly message: string;
  /** Whether it is only wrong with no arguments. */
  readonly isBareOnly?: boolean;
}

function unrepeatable(owner: object | undefined, key: string, cure: string): Trap {
  return { owner, key, message: `${key}() differs from run to run; use ${cure}` };
}

/** Clocks, timers and chance. */
export function clockTraps(): Trap[] {
  const global = (name: string): object | undefined => Reflect.get(globalThis, name);
  const timers = ["setTimeout", "setInterval", "setImmediate", "requestAnimationFrame"];
  return [
    unrepeatable(Math, "random", "step.random"),
    unrepeatable(global("crypto"), "getRandomValues", "step.random"),
    unrepeatable(global("crypto"), "randomUUID", "a flyer's id"),
    unrepeatable(Date, "now", "step.time"),
    { ...unrepeatable(globalThis, "Date", "step.time"), isBareOnly: true },
    unrepeatable(global("performance"), "now", "step.time"),
    ...timers.map((name) => unrepeatable(globalThis, name, "a Timer")),
  ];
}

const NATIVE_MATHS = {
  sin: "sinDeg",
  cos: "cosDeg",
  tan: "sinDeg / cosDeg",
  "asin acos atan atan2": "atan2Deg, or vector.angle",
  hypot: "vector.length",
  "pow exp expm1 log log2 log10 log1p cbrt": "multiplication, Math.sqrt or a table",
  "sinh cosh tanh asinh acosh atanh": "a table",
};

/** The functions of `Math` whose last bits each engine chooses for itself. */
export function mathsTraps(): Trap[] {
  return Object.entries(NATIVE_MATHS).flatMap(([keys, cure]) =>
    keys.split(" ").map((key) => ({
      owner: Math,
      key,
      message: `Math.${key}() differs between engines; use ${cure}`,
    })),
  );
}

/**
 * Does some synchronous work with functions made to throw.
 * @param trusts The npm packages that may call them.
 * @param isArmed Asked at each call, so that part of the work may still use them.
 */
export function withTraps<Result>(
  traps: readonly Trap[],
  trusts: readonly string[],
  work: () => Result,
  isArmed: () => boolean = () => true,
): Result {
  let sprung: Error | undefined;
  const undo = traps.map(({ owner = {}, key, message, isBareOnly }) => {
    const original = Reflect.get(owner, key);
    if (typeof original !== "function") return undefined;
    function check(parameters: readonly unknown[]): void {
      if (!isArmed() || (isBareOnly && parameters.length > 0)) return;
      const library = libraryIn(new Error().stack);
      if (library && trusts.includes(library)) return;
      const cure = `if that cannot affect the game, give checkGame { trusts: ["${library}"] }`;
      sprung = new Error(
        library ? `${message}. The package ${library} called it; ${cure}` : message,
      );
      throw sprung;
    }
    const guarded = new Proxy(original, {
      apply(target, self, parameters) {
        check(parameters);
        return Reflect.apply(target, self, parameters);
      },
      construct(target, parameters, newTarget) {
        check(parameters);
        return Reflect.construct(target, parameters, newTarget);
      },
    });
    Reflect.set(owner, key, guarded);
    return () => Reflect.set(owner, key, original);
  });
  try {
    const result = work();
    // The game's own code may have caught it.
    if (sprung) throw sprung;
    return result;
  } finally {
    for (const restore of undo) restore?.();
  }
}

/** The npm package that made a trapped call: that of the first frame past `check` and its proxy. */
function libraryIn(stack = ""): string | undefined {
  const frames = stack.split("\n").filter((line) => /:\d+:\d+\)?$/.test(line));
  const path = frames[2]?.replaceAll("\\", "/") ?? "";
  return /^.*\/node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1];
}
