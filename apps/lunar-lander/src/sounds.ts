import { synth } from "@cosmic/core";
import { TURN_SECONDS } from "./setup.ts";

// A turn is over at once, but the lander is only seen to touch down at the end of its motion.
const delay = TURN_SECONDS;

export const sounds = {
  coast: synth([{ wave: "sine", pitch: 880, seconds: 0.05, volume: 0.08 }]),
  burn: synth([
    { wave: "noise", pitch: 900, endPitch: 350, seconds: 1.4 * TURN_SECONDS, volume: 0.5 },
    { wave: "sawtooth", pitch: 52, seconds: TURN_SECONDS, volume: 0.12 },
  ]),
  crash: synth([
    { wave: "noise", pitch: 2400, endPitch: 80, seconds: 1.6, volume: 0.8, delay },
    { wave: "sine", pitch: 110, endPitch: 28, seconds: 0.9, volume: 0.6, delay },
  ]),
  landing: synth([
    { wave: "noise", pitch: 300, seconds: 0.25, volume: 0.5, delay },
    { wave: "triangle", pitch: 392, seconds: 0.2, delay: delay + 0.3 },
    { wave: "triangle", pitch: 523, seconds: 0.2, delay: delay + 0.45 },
    { wave: "triangle", pitch: 659, seconds: 0.2, delay: delay + 0.6 },
    { wave: "triangle", pitch: 784, seconds: 0.8, delay: delay + 0.75 },
  ]),
};
