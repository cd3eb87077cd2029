import type { Advice, Adviser } from "./adviser.ts";

/** A champion that thinks in a Web Worker, so that the page stays smooth. */
export function workerAdviser(): Adviser {
  // Bundlers know this form. The name is right beside the source, and beside the built package too.
  const worker = new Worker(new URL("./champion-worker.js", import.meta.url), { type: "module" });
  return {
    advise: (sight) =>
      new Promise<Advice>((resolve, reject) => {
        worker.onmessage = ({ data }) => resolve(data);
        worker.onerror = ({ message = "its worker did not load" }) =>
          reject(new Error(`the champion stopped: ${message}`));
        worker.postMessage(sight);
      }),
    close: () => worker.terminate(),
  };
}
