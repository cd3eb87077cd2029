import { wrap } from "@cosmic/core";
import { Application, Graphics, GraphicsContext } from "pixi.js";
import { COLOR, RADIUS, SIDE, starts, TRIANGLE } from "./shapes.ts";

/** The way that Pixi's guide gives: one context for each shape, shared by many Graphics. */
export async function byHand(parent: HTMLElement): Promise<() => void> {
  const app = new Application();
  await app.init({
    width: SIDE,
    height: SIDE,
    autoStart: false,
    antialias: true,
    preference: "webgl",
  });
  parent.append(app.canvas);
  const stroke = { color: COLOR, width: 1 };
  const dot = new GraphicsContext().circle(0, 0, RADIUS).stroke(stroke);
  const dart = new GraphicsContext().poly(TRIANGLE).stroke(stroke);
  const shapes = starts().map((pose) => ({
    pose,
    node: app.stage.addChild(new Graphics(pose.round ? dot : dart)),
  }));
  return () => {
    for (const { pose, node } of shapes) {
      pose.x = wrap(pose.x + pose.vx / 60, SIDE);
      pose.y = wrap(pose.y + pose.vy / 60, SIDE);
      node.position.set(pose.x, pose.y);
      node.angle += pose.spin / 60;
    }
    app.render();
  };
}
