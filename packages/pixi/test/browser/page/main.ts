import { pixiRenderer } from "@cosmic/pixi";
import type { Artwork, Renderer, Scene } from "@cosmic/render";
import * as shapes from "@cosmic/render";
import { canvasRenderer, loadArtwork, vectorRenderer } from "@cosmic/render/canvas";
import { toSvg } from "@cosmic/render/svg";
import { type Showcase, showcase } from "./showcase.ts";

const factories = {
  canvas: canvasRenderer,
  pixi: pixiRenderer,
  vector: vectorRenderer,
  filters: async (parent, images) => (await import("./filters.ts")).renderer(parent, images),
};
type Kind = keyof typeof factories;

const PICTURES = "sheet.svg quarters.svg tiles.png packed.png keyed.png panel.png letters.png";
const pictures = PICTURES.split(" ").map((url) => shapes.image(url, { width: 0, height: 0 }));
const artwork = [...pictures, shapes.font("blocks.otf")];
const images = loadArtwork("hasNoArtwork" in window ? [] : artwork);

async function mount(kind: Kind, parent = document.querySelector("main")!) {
  return factories[kind](parent, await images);
}

const mounted = new Map<string, { renderer: Renderer; parent: HTMLElement }>();

/** Paints a scene, and gives the picture as a PNG in base 64. */
async function paint(request: { kind: Kind | "svg"; scene: Scene | Showcase; ratio: number }) {
  const { kind, ratio } = request;
  const scene = typeof request.scene === "string" ? showcase(request.scene) : request.scene;
  const [width, height] = [scene.width * ratio, scene.height * ratio];
  const source = await (kind === "svg" ? svgOf(scene) : canvasOf(kind, scene, width, height));
  const copy = Object.assign(document.createElement("canvas"), { width, height });
  copy.getContext("2d", { willReadFrequently: true })!.drawImage(source, 0, 0, width, height);
  return copy.toDataURL().split(",")[1]!;
}

async function canvasOf(kind: Kind, scene: Scene, width: number, height: number) {
  const key = `${kind} ${width} ${height}`;
  if (!mounted.has(key)) {
    const parent = document.body.appendChild(document.createElement("div"));
    Object.assign(parent.style, { width: `${width}px`, height: `${height}px` });
    mounted.set(key, { parent, renderer: await mount(kind, parent) });
  }
  const { renderer, parent } = mounted.get(key)!;
  renderer.render(scene);
  return parent.querySelector("canvas")!;
}

let embedded: Map<string, string> | undefined;

/** The scene as a file that holds its own artwork, as the command writes it. */
async function svgOf(scene: Scene) {
  embedded ??= new Map(
    await Promise.all(
      artwork.map(
        async ({ url }) => [url, await dataUrlOf(await (await fetch(url)).blob())] as const,
      ),
    ),
  );
  const svg = toSvg(scene, { embed: (url) => embedded!.get(url) ?? url });
  const picture = new Image();
  picture.src = await dataUrlOf(new Blob([svg], { type: "image/svg+xml" }));
  await picture.decode();
  return picture;
}

function dataUrlOf(blob: Blob) {
  return new Promise<string>((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.readAsDataURL(blob);
  });
}

const failureOf = (file: Artwork) => loadArtwork([file]).catch((error: Error) => error.message);
const pixiClasses = () => import("./pixi-classes.ts");

Object.assign(window, { mount, paint, failureOf, shapes, pixiClasses, showcase });

declare global {
  interface Window {
    mount: typeof mount;
    paint: typeof paint;
    failureOf: typeof failureOf;
    shapes: typeof shapes;
    showcase: typeof showcase;
    renderer: Renderer;
  }
}
