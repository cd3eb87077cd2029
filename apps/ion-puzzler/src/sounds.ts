import { type Sound, synth, type Tone } from "@cosmic/core";

function tune(wave: Tone["wave"], pitches: readonly number[], beat: number): Sound {
  return synth(
    pitches.map((pitch, at) => ({
      wave,
      pitch,
      delay: at * beat,
      seconds: 2.5 * beat,
      volume: 0.2,
    })),
  );
}

export const sounds = {
  count: synth([{ wave: "sine", pitch: 440, seconds: 0.15 }]),
  go: synth([{ wave: "sine", pitch: 880, seconds: 0.4 }]),
  drop: synth([{ wave: "sine", pitch: 300, endPitch: 620, seconds: 0.12, volume: 0.12 }]),
  slide: synth([{ wave: "triangle", pitch: 700, endPitch: 320, seconds: 0.18, volume: 0.12 }]),
  land: synth([{ wave: "sine", pitch: 220, endPitch: 110, seconds: 0.1, volume: 0.25 }]),
  clunk: synth([
    { wave: "square", pitch: 90, endPitch: 50, seconds: 0.2, volume: 0.15 },
    { wave: "noise", pitch: 600, seconds: 0.12, volume: 0.2 },
  ]),
  crunch: synth([
    { wave: "noise", pitch: 2600, endPitch: 200, seconds: 0.35 },
    { wave: "sawtooth", pitch: 900, endPitch: 80, seconds: 0.18, volume: 0.12 },
  ]),
  clear: synth([
    { wave: "noise", pitch: 6000, endPitch: 1500, seconds: 0.2, volume: 0.1 },
    { wave: "sine", pitch: 900, endPitch: 1800, seconds: 0.15, volume: 0.15 },
  ]),
  alarm: synth(
    [{ wave: "square", pitch: 760, seconds: 0.5, volume: 0.12, wobble: { rate: 8, depth: 160 } }],
    { loop: true },
  ),
  won: tune("triangle", [523, 659, 784, 1047, 784, 1047, 1319], 0.12),
  lost: tune("sawtooth", [330, 294, 247, 165], 0.18),
};

const HIGHEST_CHIME = tune("triangle", [784, 988, 1175], 0.08);
const CHIMES = [tune("triangle", [523, 659, 784], 0.08), tune("triangle", [659, 831, 988], 0.08)];

/** A group's sound, which climbs as a cascade goes on. */
export function chime(cascade: number): Sound {
  return CHIMES[cascade] ?? HIGHEST_CHIME;
}
