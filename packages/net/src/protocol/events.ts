import { type Game, type GameEvent, type Sound, soundEvent } from "@cosmic/core";
import type { Sight } from "./refereed.ts";

type PackedEvent = Sight["events"][number];

const MOST_SYNTHS = 256;

/** A sound file has another address on a server than on a page, so it goes by its place in `assets`. */
export function packEvent(game: Game, event: GameEvent): PackedEvent {
  const isFile = soundEvent.is(event) && event.sound.type === "sound-file";
  const packed = isFile ? { ...event, sound: game.assets?.indexOf(event.sound) ?? -1 } : event;
  return JSON.parse(JSON.stringify(packed));
}

/** Turns what a referee sent back into events. Hosts know a sound by its identity, so equal ones are shared. */
export class EventReader {
  readonly #game: Game;
  readonly #synths = new Map<string, unknown>();

  constructor(game: Game) {
    this.#game = game;
  }

  read(events: readonly PackedEvent[]): GameEvent[] {
    return events.flatMap((event) => {
      if (event.type !== "sound") return event;
      const sound = this.#sound(event.sound);
      return sound ? { ...event, sound } : [];
    });
  }

  #sound(packed: unknown): Sound | undefined {
    if (typeof packed === "number") return this.#game.assets?.[packed] as Sound | undefined;
    const key = JSON.stringify(packed);
    if (this.#synths.size > MOST_SYNTHS) this.#synths.clear();
    if (!this.#synths.has(key)) this.#synths.set(key, packed);
    return this.#synths.get(key) as Sound;
  }
}
