import { pixiRenderer } from "@cosmic/pixi";
import type { Renderer } from "@cosmic/render";
import * as shapes from "@cosmic/render";
import { canvasRenderer } from "@cosmic/render/canvas";
import { toSvg } from "@cosmic/render/svg";

const parent = document.querySelector("main")!;

function svgRenderer(): Renderer {
  return {
    render(scene) {
      const picture = new DOMParser().parseFromString(toSvg(scene), "image/svg+xml");
      parent.replaceChildren(picture.documentElement);
    },
    destroy: () => parent.replaceChildren(),
  };
}

const factories = { canvas: canvasRenderer, pixi: pixiRenderer, svg: svgRenderer };

async function mount(kind: keyof typeof factories) {
  const sheet = new Image();
  sheet.src = "sheet.svg";
  await sheet.decode();
  return factories[kind](parent, new Map([["sheet.svg", sheet]]));
}

const pixiClasses = () => import("./pixi-classes.ts");

Object.assign(window, { mount, shapes, pixiClasses });

declare global {
  interface Window {
    mount: typeof mount;
    shapes: typeof shapes;
    renderer: Renderer;
  }
}
