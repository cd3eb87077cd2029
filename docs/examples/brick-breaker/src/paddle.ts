import type { Drawing, Step } from "@cosmic/core";
import { BoxBody, clamp, image, place, sprite, Tween } from "@cosmic/core";
import { controls } from "./controls.ts";

export const paddleImage = image(new URL("./assets/paddle.svg", import.meta.url).href, {
  width: 336,
  height: 54,
  standIn: "#dfe8ff",
});

const KEY_SPEED = 720;

export class Paddle extends BoxBody {
  x = 400;
  y = 556;
  width = 112;
  height = 18;
  dip = new Tween(0);

  move(step: Step): void {
    const { held, pressed } = step.input(controls);
    // Only a pointer that moves counts, or a resting mouse would fight the keys.
    const wanted = pressed.aim && held.aim ? held.aim.x : this.x + held.steer * KEY_SPEED * step.dt;
    this.x = clamp(wanted, this.width / 2, step.space.width - this.width / 2);
  }

  recoil(): void {
    this.dip = new Tween(8).to(0, 0.3, "back");
  }

  tick(step: Step): void {
    this.dip.advance(step.dt);
  }

  draw(): Drawing {
    const picture = sprite(paddleImage, { width: this.width, height: this.height });
    return place(picture, { y: this.dip.value });
  }
}
