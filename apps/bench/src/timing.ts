export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

export function percentile99(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(0.99 * values.length)] ?? Number.NaN;
}

/** CPU time, so that the collector's own threads count and other programs' turns do not. */
export function cpuMs(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** Milliseconds for one call: the median of nine batches, after a second of warming up. */
export function msEach(work: () => unknown): number {
  const batch = (calls: number): number =>
    cpuMs(() => {
      for (let call = 0; call < calls; call++) work();
    });
  let calls = 1;
  for (let spent = 0; spent < 1000; ) {
    const ms = batch(calls);
    spent += ms;
    calls = Math.min(4 * calls, Math.ceil((100 * calls) / Math.max(ms, 1)));
  }
  return median(Array.from({ length: 9 }, () => batch(calls) / calls));
}
