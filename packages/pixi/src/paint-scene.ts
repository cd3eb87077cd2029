import type { Mark, Scene } from "@cosmic/render";
import { fitPane, pixelsOf } from "@cosmic/render/internal";
import { packColor, WHITE } from "./colors.ts";
import { MarkPainter } from "./mark-painter.ts";
import { type Content, paintFilter } from "./paint-effect.ts";
import { readsBackdrop } from "./shader.ts";

/** Paints a scene and its panes, over a background that is there already. */
export function paintScene(scene: Scene, painter: MarkPainter): void {
  const screen = { x: 0, y: 0, width: scene.width, height: scene.height };
  const onBackground: Content = (layer) => {
    layer.cover(packColor(scene.background));
    paintParts(scene, layer);
  };
  let whole = onBackground;
  for (const { effect: applied } of painter.studio.filtering ? scene.hud : []) {
    const effect = applied?.effect;
    if (effect?.type !== "picture-filter") continue;
    const inner = whole;
    whole = (layer) =>
      paintFilter(layer.within(screen), inner, effect, pixelsOf(screen, painter.fit));
  }
  if (whole !== onBackground) whole(painter);
  else if (!scene.marks.some(readsBeneath) && !scene.hud.some(readsBeneath))
    paintParts(scene, painter);
  else {
    // The canvas cannot be read while it is painted, and a layer can.
    const layer = painter.onLayer(onBackground);
    painter.cover(WHITE, layer);
    painter.studio.surface.release(layer);
  }
}

function paintParts(scene: Scene, painter: MarkPainter): void {
  painter.within(scene.field).paint(scene.marks);
  painter.within({ x: 0, y: 0, width: scene.width, height: scene.height }).paint(scene.hud);
  for (const pane of scene.panes ?? []) {
    const { studio, pen } = painter.within(pane.area);
    const inner = new MarkPainter(studio, fitPane(pane, painter.fit), pen);
    inner.cover(packColor(pane.scene.background));
    paintScene(pane.scene, inner);
  }
}

function readsBeneath(mark: Mark): boolean {
  for (let applied = mark.effect; applied; applied = applied.outer) {
    if (applied.effect.type === "blend" && readsBackdrop(applied.effect.mode)) return true;
  }
  return false;
}
