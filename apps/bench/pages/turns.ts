/** Sets an entrant up in an element, and gives the function that paints one frame. */
export type Entrant = (parent: HTMLElement) => Promise<() => void>;

const FRAMES = 61;

/** Reading a pixel waits for the GPU, so that one frame's painting is not charged to the next. */
function finishPainting(parent: HTMLElement): void {
  const gl = parent.querySelector("canvas")?.getContext("webgl2");
  if (!gl) throw new Error("expected a WebGL canvas");
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
}

/** The entrants take turns, frame by frame, so that all meet the same conditions. */
export async function takeTurns(
  starts: Record<string, Entrant>,
  { side, warmUp }: { readonly side: number; readonly warmUp: number },
): Promise<Record<string, number[]>> {
  const entrants = [];
  for (const [name, start] of Object.entries(starts)) {
    const parent = document.body.appendChild(document.createElement("div"));
    parent.style.cssText = `position: absolute; width: ${side}px; height: ${side}px`;
    entrants.push({ name, parent, frame: await start(parent), times: [] as number[] });
  }
  for (let round = 0; round < warmUp + FRAMES; round++) {
    for (const { parent, frame, times } of entrants) {
      await new Promise(requestAnimationFrame);
      const before = performance.now();
      frame();
      times.push(performance.now() - before);
      finishPainting(parent);
    }
  }
  return Object.fromEntries(entrants.map(({ name, times }) => [name, times.slice(warmUp)]));
}
