import { type Fit, fit, fitPane, pixelsOf } from "../scene/fit.ts";
import type { Renderer, Scene } from "../scene/scene.ts";
import type { Rectangle } from "../support/rectangle.ts";
import { CanvasEasel, type ShapePainter } from "./canvas-easel.ts";
import { measureText } from "./measure-text.ts";
import { mountCanvas } from "./mount-canvas.ts";
import { needsTypesetter, paintWith, type SpritePainting } from "./paint-with.ts";
import { loadTypesetter, typesetter } from "./typesetter.ts";

/** A renderer on a 2D canvas in `parent`. */
export function paintScenes(parent: HTMLElement, sprites: SpritePainting): Renderer {
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  let shown: Scene | undefined;
  let loading: "begun" | "failed" | undefined;

  const paintShape: ShapePainter = (context, shape, scale) => {
    const isWaiting = !typesetter && needsTypesetter(shape);
    if (isWaiting && !loading) void fetchTypesetter();
    // If the typesetter cannot be had, plain lines are better than no words.
    if (!isWaiting || loading === "failed")
      paintWith({ sprites, typesetter }, context, shape, scale);
  };

  async function fetchTypesetter(): Promise<void> {
    loading = "begun";
    await loadTypesetter().catch(() => {
      loading = "failed";
    });
    if (shown) mounted.render(shown);
  }

  function within(area: Rectangle, place: Fit, paint: () => void): void {
    const { x, y, width, height } = pixelsOf(area, place);
    context.save();
    context.beginPath();
    context.rect(x, y, width, height);
    context.clip();
    paint();
    context.restore();
  }

  function paintScene(scene: Scene, place: Fit): void {
    const easel = new CanvasEasel(context, place, paintShape);
    const screen = { x: 0, y: 0, width: scene.width, height: scene.height };
    context.fillStyle = scene.background;
    context.fillRect(0, 0, canvas.width, canvas.height);
    within(scene.field, place, () => easel.paint(scene.marks));
    within(screen, place, () => easel.paint(scene.hud));
    for (const pane of scene.panes ?? []) {
      within(pane.area, place, () => paintScene(pane.scene, fitPane(pane, place)));
    }
  }

  const mounted = mountCanvas(parent, canvas, (scene, pixels) => {
    shown = scene;
    if (canvas.width !== pixels.width) canvas.width = pixels.width;
    if (canvas.height !== pixels.height) canvas.height = pixels.height;
    paintScene(scene, fit(scene, pixels));
    sprites.endFrame?.();
  });
  return { ...mounted, measure: measureText };
}
