import { hashData } from "@cosmic/state/internal";
import * as v from "valibot";
import type { Clock } from "../clock.ts";
import type { LogLine } from "../log.ts";
import { type ChangeCounts, changeCounts } from "./profile.ts";
import { type Records, readerOf } from "./records.ts";

const AUTOSAVE_PREFIX = "game:";
const SLOT_PREFIX = "slot:";
const CURRENT = "playing";

/** A game as it was at one step. */
export interface Moment {
  /** The text of its save file. */
  readonly save: string;
  readonly description: string;
  readonly log: readonly LogLine[];
  /** What it had asked to change in the profile by then. */
  readonly changes: ChangeCounts;
}

/** What a game carries with it, whichever moment it goes on from. */
export interface GameDetails {
  /** The same in every tab and slot that has it, so that its result is recorded once. */
  readonly id: string;
  readonly seats: readonly string[];
  /** Whether it earns high scores and changes the profile. */
  readonly isRanked: boolean;
  /** Whether its setup came from a file, so that no rematch is ranked either. */
  readonly isFromFile: boolean;
  readonly speed?: number | undefined;
  readonly checkpoint?: Moment | undefined;
}

/** An unfinished game, as it is stored. */
export interface GameRecord extends GameDetails, Moment {
  /** When it was stored, in milliseconds since 1970. */
  readonly date: number;
  /** What the player called it, if it is in a slot. */
  readonly slot?: string | undefined;
}

/** A record, with the name that it has in storage. */
export interface SavedGame extends GameRecord {
  readonly name: string;
}

const moment = {
  save: v.string(),
  description: v.string(),
  log: v.array(v.looseObject({ step: v.number(), text: v.string() })),
  changes: v.optional(changeCounts, {}),
};
const read = readerOf<GameRecord>(
  v.looseObject({
    ...moment,
    id: v.string(),
    seats: v.array(v.string()),
    isRanked: v.boolean(),
    isFromFile: v.boolean(),
    speed: v.optional(v.number()),
    checkpoint: v.optional(v.looseObject(moment)),
    date: v.number(),
    slot: v.optional(v.string()),
  }),
);

/** The unfinished games: an autosave for each, and the slots that the player has named. */
export class SavedGames {
  /** What loading some of them threw, by name, as far as that has been tried. */
  readonly faults = new Map<string, unknown>();

  constructor(
    readonly records: Records,
    readonly clock: Clock,
  ) {}

  /** The name of the autosave that was last being played, or `""` if the player has left it. */
  get current(): string | undefined {
    return this.records.read(CURRENT, readerOf(v.string()));
  }

  set current(name: string) {
    if (name !== this.current) this.records.write(CURRENT, name);
  }

  /** Newest first. */
  list(): SavedGame[] {
    const names = [AUTOSAVE_PREFIX, SLOT_PREFIX].flatMap((prefix) => this.records.names(prefix));
    return names.flatMap((name) => this.find(name) ?? []).sort((a, b) => b.date - a.date);
  }

  find(name: string): SavedGame | undefined {
    const record = this.records.read(name, read);
    return record && { ...record, name };
  }

  /** The name of a game's autosave, which it may not have yet. */
  autosaveOf(id: string): string {
    return this.list().find((saved) => saved.id === id && !saved.slot)?.name ?? autosaveName(id);
  }

  /** Stores a record, with any fields of the last one that this build does not know. Says if it will last. */
  write(name: string, record: GameRecord): boolean {
    const before = this.records.read(name, read);
    if (this.records.isLocked(name)) return false;
    this.faults.delete(name);
    return this.records.storage.write(name, JSON.stringify({ ...before, ...record }));
  }

  delete(name: string): void {
    this.records.storage.write(name, undefined);
    this.faults.delete(name);
  }
}

export function autosaveName(id: string): string {
  return AUTOSAVE_PREFIX + id;
}

/** Whatever the player types, this is fit to name a file. Letter case does not make another slot. */
export function slotName(slot: string): string {
  return SLOT_PREFIX + hashData(slot.normalize().toLowerCase());
}
