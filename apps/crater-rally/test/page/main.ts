import { mount } from "@cosmic/play/browser";
import { canvasRenderer } from "@cosmic/render/canvas";
import rally from "../../src/index.ts";

/** Paints one frame in thirty. With no GPU, three pages that painted them all would fall behind. */
function renderer(parent: HTMLElement) {
  const canvas = canvasRenderer(parent);
  let frames = 0;
  return {
    render: (scene) => frames++ % 30 || canvas.render(scene),
    destroy: () => canvas.destroy(),
  };
}

const online = new URLSearchParams(location.search).get("relay") ?? undefined;
const setup = { track: "dust", racers: 4, laps: 1 } as const;
window.cosmic = mount(rally, document.querySelector("main")!, { online, setup, renderer });
