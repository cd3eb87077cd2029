/** Does some synchronous work with the clocks, timers and `Math.random` made to throw. */
export function withoutClocks<Result>(work: () => Result): Result {
  const traps: [object | undefined, string, string][] = [
    [Math, "random", "use step.random"],
    [Date, "now", "use step.time"],
    [Reflect.get(globalThis, "performance"), "now", "use step.time"],
    [globalThis, "setTimeout", "use a Timer"],
    [globalThis, "setInterval", "use a Timer"],
  ];
  const undo = traps.map(([owner = {}, name, advice]) => {
    const original = Reflect.get(owner, name);
    Reflect.set(owner, name, () => {
      throw new Error(`${name}() differs from run to run; ${advice}`);
    });
    return () => Reflect.set(owner, name, original);
  });
  try {
    return work();
  } finally {
    for (const restore of undo) restore();
  }
}
