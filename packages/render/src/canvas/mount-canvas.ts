import type { Renderer, Scene } from "../scene/scene.ts";
import type { Size } from "../support/rectangle.ts";

/**
 * The page's half of a renderer: fills `parent` with `canvas`, and calls `paint` with each scene
 * and the canvas's size in device pixels. It paints again after a resize or a change of pixel
 * ratio, so a paused game stays sharp.
 * @example mountCanvas(parent, canvas, (scene, { width, height }) => engine.draw(scene, width, height))
 */
export function mountCanvas(
  parent: HTMLElement,
  canvas: HTMLCanvasElement,
  paint: (scene: Scene, pixels: Size) => void,
): Renderer {
  let shown: Scene | undefined;
  let observed: ResizeObserverEntry | undefined;
  let ratio: MediaQueryList | undefined;

  function render(scene: Scene): void {
    // Gives the canvas a height when its parent has none.
    if (scene.width !== shown?.width || scene.height !== shown.height) {
      canvas.style.aspectRatio = `${scene.width}/${scene.height}`;
    }
    shown = scene;
    const box = observed?.contentRect ?? canvas.getBoundingClientRect();
    const exact = observed?.devicePixelContentBoxSize?.[0];
    const width = toPixels(box.width, exact?.inlineSize);
    const height = toPixels(box.height, exact?.blockSize);
    if (width && height) paint(scene, { width, height });
  }

  function watchRatio(): void {
    ratio = matchMedia(`(resolution:${devicePixelRatio}dppx)`);
    ratio.addEventListener("change", watchRatio, { once: true });
    if (shown) render(shown);
  }

  const observer = new ResizeObserver(([entry]) => {
    observed = entry;
    if (shown) render(shown);
  });
  // Containment keeps the canvas's own pixel size from feeding back into the layout.
  canvas.style.cssText = "display:block;width:100%;height:100%;contain:size";
  parent.prepend(canvas);
  observer.observe(canvas);
  watchRatio();
  return {
    render,
    destroy() {
      observer.disconnect();
      ratio?.removeEventListener("change", watchRatio);
      canvas.remove();
    },
  };
}

/** The browser's own count knows which way a fraction was snapped, but lags a change of ratio. */
function toPixels(length: number, exact = 0): number {
  const pixels = length * devicePixelRatio;
  return Math.abs(exact - pixels) < 1 ? exact : Math.round(pixels);
}
