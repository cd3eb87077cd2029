import { clamp, type GameEvent, type Point, type Sound, soundEvent } from "@cosmic/core";

/** Web Audio throws on a pitch of 0 or a NaN, and a wrong sound should not stop a game. */
const PITCHES = [1 / 16, 16] as const;
const VOLUMES = [0, 4] as const;

/** One playing of a sound. */
export interface Cue {
  readonly sound: Sound;
  /** From -1 on the left to 1 on the right. */
  readonly pan: number;
  /** Multiplies its frequencies. */
  readonly pitch: number;
  readonly volume: number;
}

/**
 * One step's sounds. However many flyers ask for a sound at one pitch, only the loudest plays:
 * together they would just be louder. A loop has one voice, whatever its pitch.
 */
export function cuesOf(events: readonly GameEvent[], panOf: (at?: Point) => number): Cue[] {
  const bySound = new Map<Sound, Map<number, Cue>>();
  for (const event of events) {
    if (!soundEvent.is(event)) continue;
    const { sound, at } = event;
    const pitch = factor(event.pitch, PITCHES);
    const volume = factor(event.volume, VOLUMES);
    const voices = bySound.get(sound) ?? new Map<number, Cue>();
    const voice = sound.loop ? 1 : pitch;
    if (volume < (voices.get(voice)?.volume ?? 0)) continue;
    bySound.set(sound, voices.set(voice, { sound, pan: panOf(at), pitch, volume }));
  }
  return [...bySound.values()].flatMap((voices) => [...voices.values()]);
}

function factor(value: number | undefined, [least, most]: readonly [number, number]): number {
  return value === undefined || Number.isNaN(value) ? 1 : clamp(value, least, most);
}
