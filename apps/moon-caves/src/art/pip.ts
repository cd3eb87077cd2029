import { type Drawing, flash, frameAt, light, place, sprite } from "@cosmic/core";
import type { Pip } from "../pip.ts";
import { COLORS } from "./colors.ts";
import { glow } from "./looks.ts";
import { pipSheet } from "./sheets.ts";

const IDLE = { frames: [0, 0, 1, 1, 0, 0, 1, 1, 0, 2, 1, 1], perSecond: 4 };
const RUN = { frames: [3, 4, 5, 6], perSecond: 12 };
const [RISE, FALL, SLAM, HURT] = [7, 8, 9, 10];
const lamp = light(170, { color: "#fff0d0" });

function frameOf(pip: Pip, seconds: number): number {
  if (pip.isSlamming) return SLAM;
  if (!pip.onFloor) return pip.vy < 0 ? RISE : FALL;
  return frameAt(Math.abs(pip.vx) > 10 ? RUN : IDLE, seconds);
}

export function drawPip(pip: Pip, seconds: number, hasHalo: boolean): Drawing {
  if (pip.isHurt) {
    const { progress } = pip.recovery;
    const tumble = { y: 150 * progress * (progress - 0.7), angle: -400 * progress * pip.facing };
    const hurt = flash(sprite(pipSheet, { frame: HURT, layer: 2 }), COLORS.red, 1 - 4 * progress);
    const alpha = 1 - progress * progress;
    return [place(lamp, { alpha }), place(hurt, { ...tumble, alpha })];
  }
  const stretch = Math.round(pip.stretch.value);
  const body = sprite(pipSheet, {
    frame: frameOf(pip, seconds),
    flipX: pip.facing < 0,
    width: 16 - stretch,
    height: 16 + stretch,
    anchor: { x: 0.5, y: 1 },
  });
  const haze = hasHalo ? glow(COLORS.green) : glow("#8fb4ff", 0.25);
  const alpha = hasHalo && seconds % 0.4 < 0.2 ? 0.6 : 1;
  return [lamp, haze, place(body, { y: pip.height / 2, alpha })];
}
