import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { speckle } from "./picture.ts";
import type { Tune } from "./tunes.ts";

const RATE = 22_050;
const NAMES = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];

/** An instrument's signal, given its note's phase in radians and the seconds since it was struck. */
type Voice = (phase: number, age: number) => number;

const { sin, exp, PI } = Math;
const bell: Voice = (phase, age) =>
  0.2 * exp(-2.5 * age) * sin(phase + 1.3 * exp(-5 * age) * sin(2 * phase) + age * sin(34 * age));
const harp: Voice = (phase, age) => 0.08 * exp(-7 * age) * sin(phase + 0.8 * sin(phase));
const bass: Voice = (phase, age) => 0.2 * exp(-3 * age) * sin(phase + sin(phase));
const hiss = (age: number): number => speckle(Math.round(age * RATE), 0) - 0.5;
const DRUMS: Record<string, Voice> = {
  k: (_, age) => 0.25 * exp(-18 * age) * sin(40 * (1 - exp(-24 * age))),
  s: (_, age) => 0.16 * exp(-26 * age) * (hiss(age) + 0.4 * sin(1200 * age)),
  h: (_, age) => 0.06 * exp(-70 * age) * hiss(age),
};

/** The MIDI number of a note such as `C#5`. */
function pitchOf(note: string): number {
  return NAMES.indexOf(note.slice(0, -1)) + 12 * (Number(note.at(-1)) + 1);
}

function perform({ beatsPerMinute, chords, melody, drums }: Tune): Float32Array {
  const quaver = Math.round((RATE * 30) / beatsPerMinute);
  const [notes, bars] = [melody.trim().split(/\s+/), chords.split(" ")];
  const samples = new Float32Array(notes.length * quaver);
  const play = (voice: Voice, pitch: number, start: number, quavers: number, volume = 1): void => {
    const [hertz, length] = [440 * 2 ** ((pitch - 69) / 12), quavers * quaver];
    for (let at = 0; at < length; at++) {
      // A note fades in and out, or it would click. Echoes run round to the start of the loop.
      const level = volume * Math.min(at / 60, (length - at) / 500, 1);
      const index = (start * quaver + at) % samples.length;
      samples[index] =
        (samples[index] ?? 0) + level * voice((2 * PI * hertz * at) / RATE, at / RATE);
    }
  };
  for (const [beat, note] of notes.entries()) {
    const chord = bars[Math.floor(beat / 8) % bars.length] ?? "C";
    const [root, third] = [pitchOf(`${chord.replace("m", "")}3`), chord.endsWith("m") ? 3 : 4];
    play(harp, root + ([0, 7, 12, 12 + third, 19, 12 + third, 12, 7][beat % 8] ?? 0), beat, 2);
    if ([0, 3, 6].includes(beat % 8)) play(bass, root - (beat % 8 === 6 ? 5 : 12), beat, 2);
    const drum = DRUMS[drums.charAt(beat % 8)];
    if (drum) play(drum, 0, beat, 1);
    if (note === "-" || note === ".") continue;
    const length = 1 + notes.slice(beat + 1).findIndex((next) => next !== "-");
    for (const echo of [0, 1, 2]) play(bell, pitchOf(note), beat + 3 * echo, length, 0.25 ** echo);
  }
  return samples;
}

/** Plays a tune into an MP3 file. It needs the `lame` encoder. */
export function record(name: string, tune: Tune): void {
  const input = Int16Array.from(perform(tune), (sample) => 32_767 * sample);
  const file = fileURLToPath(new URL(`../assets/music/${name}.mp3`, import.meta.url));
  // At a variable bit rate the file has a header with its exact length, so it loops without a gap.
  const format = ["-r", "-s", `${RATE / 1000}`, "-m", "m", "-V", "7"];
  execFileSync("lame", ["--quiet", ...format, "-", file], { input });
}
