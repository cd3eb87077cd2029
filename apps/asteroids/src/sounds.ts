import { type Synth, synth } from "@cosmic/core";

function bang(pitch: number, seconds: number): Synth {
  return synth([
    { wave: "noise", pitch, endPitch: pitch / 6, seconds, volume: 0.55 },
    { wave: "sine", pitch: pitch / 9, endPitch: 35, seconds: seconds / 2, volume: 0.35 },
  ]);
}

function beat(pitch: number): Synth {
  // The square wave's overtones carry the note on speakers too small for the triangle.
  return synth([
    { wave: "triangle", pitch, endPitch: pitch * 0.8, seconds: 0.13, volume: 0.45 },
    { wave: "square", pitch, endPitch: pitch * 0.8, seconds: 0.08, volume: 0.06 },
  ]);
}

function siren(pitch: number, rate: number): Synth {
  const wobble = { rate, depth: pitch / 4 };
  return synth([{ wave: "triangle", pitch, seconds: 1, volume: 0.09, wobble }], { loop: true });
}

function tune(...pitches: number[]): Synth {
  return synth(
    pitches.map((pitch, at) => ({
      wave: "square",
      pitch,
      seconds: 0.16,
      delay: at / 11,
      volume: 0.1,
    })),
  );
}

/** Every sound in the game. */
export const sounds = {
  fire: synth([{ wave: "square", pitch: 1250, endPitch: 190, seconds: 0.16, volume: 0.12 }]),
  saucerFire: synth([{ wave: "sawtooth", pitch: 760, endPitch: 380, seconds: 0.12, volume: 0.08 }]),
  thrust: synth([{ wave: "noise", pitch: 420, seconds: 1, volume: 0.28 }], { loop: true }),
  jump: synth([{ wave: "sine", pitch: 140, endPitch: 2400, seconds: 0.35, volume: 0.22 }]),
  bangLarge: bang(750, 0.9),
  bangMedium: bang(1400, 0.55),
  bangSmall: bang(2800, 0.3),
  beatLow: beat(82),
  beatHigh: beat(92),
  sirenLarge: siren(420, 4),
  sirenSmall: siren(880, 7),
  extraShip: tune(784, 988, 1175, 1568, 1175, 1568),
  victory: tune(523, 659, 784, 1047, 784, 1047, 1319),
};
