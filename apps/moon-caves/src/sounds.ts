import { type Music, music, type Synth, synth } from "@cosmic/core";
import drift from "../assets/music/drift.mp3";
import ember from "../assets/music/ember.mp3";
import stroll from "../assets/music/stroll.mp3";

function chime(gap: number, ...pitches: number[]): Synth {
  return synth(
    pitches.map((pitch, at) => ({
      wave: "triangle",
      pitch,
      seconds: 0.22,
      delay: at * gap,
      volume: 0.2,
    })),
  );
}

function thud(pitch: number, seconds: number, volume: number): Synth {
  return synth([
    { wave: "noise", pitch, endPitch: pitch / 5, seconds, volume },
    { wave: "sine", pitch: 130, endPitch: 45, seconds, volume },
  ]);
}

/** Every sound in the game. */
export const sounds = {
  jump: synth([{ wave: "square", pitch: 260, endPitch: 620, seconds: 0.12, volume: 0.07 }]),
  land: thud(700, 0.07, 0.14),
  dive: synth([{ wave: "sawtooth", pitch: 700, endPitch: 140, seconds: 0.18, volume: 0.06 }]),
  slam: thud(900, 0.25, 0.4),
  smash: thud(2600, 0.3, 0.35),
  creak: synth([{ wave: "noise", pitch: 1500, endPitch: 500, seconds: 0.18, volume: 0.12 }]),
  stomp: synth([{ wave: "square", pitch: 520, endPitch: 130, seconds: 0.12, volume: 0.13 }]),
  boing: synth([
    {
      wave: "triangle",
      pitch: 150,
      endPitch: 640,
      seconds: 0.32,
      volume: 0.3,
      wobble: { rate: 24, depth: 50 },
    },
  ]),
  ouch: synth([
    { wave: "sawtooth", pitch: 620, endPitch: 70, seconds: 0.45, volume: 0.14 },
    { wave: "noise", pitch: 2400, endPitch: 300, seconds: 0.3, volume: 0.2 },
  ]),
  rumble: thud(320, 1.8, 0.5),
  speech: synth([{ wave: "square", pitch: 220, seconds: 0.04, volume: 0.05 }]),
  crystal: chime(0.04, 1047, 1568),
  beacon: chime(0.08, 523, 784, 1047),
  secret: chime(0.07, 659, 622, 784, 988, 1319),
  treasure: chime(0.07, 784, 988, 1175, 1568, 1175, 1568, 1976),
  fanfare: chime(0.11, 523, 659, 784, 1047, 784, 1047, 1319, 1568),
};

/** The music, by the names that maps give in their `music` property. */
export const tracks: Readonly<Record<string, Music>> = {
  stroll: music(stroll, { volume: 0.6 }),
  drift: music(drift, { volume: 0.6 }),
  ember: music(ember, { volume: 0.6 }),
};
