import { mount } from "@cosmic/play/browser";
import { canvasRenderer } from "@cosmic/render/canvas";
import rally from "../../src/index.ts";

// Three pages must keep real time on a busy machine with no GPU. So each has 20 frames a second,
// and paints one of them.
window.requestAnimationFrame = (frame) => window.setTimeout(() => frame(performance.now()), 50);
window.cancelAnimationFrame = (id) => window.clearTimeout(id);

function renderer(parent: HTMLElement) {
  const canvas = canvasRenderer(parent);
  let frames = 0;
  return {
    render: (scene) => frames++ % 20 || canvas.render(scene),
    destroy: () => canvas.destroy(),
  };
}

const online = new URLSearchParams(location.search).get("relay") ?? undefined;
const setup = { track: "dust", racers: 4, laps: 1 } as const;
window.cosmic = mount(rally, document.querySelector("main")!, { online, setup, renderer });
