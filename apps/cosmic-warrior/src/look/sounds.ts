import { synth, type Tone } from "@cosmic/core";

/** Notes one after another. */
function tune(wave: Tone["wave"], pitches: readonly number[], gap: number, volume: number): Tone[] {
  return pitches.map((pitch, at) => ({ wave, pitch, seconds: 1.6 * gap, delay: at * gap, volume }));
}

export const sounds = {
  thrust: synth([{ wave: "noise", pitch: 420, seconds: 1, volume: 0.12 }], { loop: true }),
  shot: synth([{ wave: "square", pitch: 1100, endPitch: 260, seconds: 0.1, volume: 0.1 }]),
  dryFire: synth([{ wave: "square", pitch: 110, seconds: 0.03, volume: 0.06 }]),
  laser: synth([
    { wave: "sawtooth", pitch: 2200, endPitch: 140, seconds: 0.28, volume: 0.12 },
    { wave: "sine", pitch: 180, endPitch: 60, seconds: 0.28, volume: 0.2 },
  ]),
  asteroid_small: synth([
    { wave: "noise", pitch: 2600, endPitch: 500, seconds: 0.25 },
    { wave: "triangle", pitch: 880, endPitch: 1320, seconds: 0.12, volume: 0.15 },
  ]),
  asteroid_large: synth([
    { wave: "noise", pitch: 1200, endPitch: 160, seconds: 0.45, volume: 0.35 },
    { wave: "triangle", pitch: 440, endPitch: 660, seconds: 0.12, volume: 0.15 },
  ]),
  crash: synth([
    { wave: "noise", pitch: 700, endPitch: 80, seconds: 0.6, volume: 0.45 },
    { wave: "sawtooth", pitch: 150, endPitch: 40, seconds: 0.45, volume: 0.22 },
  ]),
  warning: synth(tune("square", [740, 554, 740, 554], 0.09, 0.08)),
  refuel: synth(tune("sine", [523, 659, 784, 1047], 0.05, 0.22)),
  finish: synth(tune("triangle", [523, 392, 330, 262], 0.16, 0.25)),
};
