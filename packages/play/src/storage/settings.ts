import * as v from "valibot";
import type { Rebinding } from "../input/bindings.ts";
import { type Records, readerOf } from "./records.ts";

/** What the player has chosen, for next time. */
export interface Settings {
  readonly muted: boolean;
  /** From 0 to 1. */
  readonly musicVolume: number;
  readonly effectsVolume: number;
  /** The label chosen for each menu option, by the option's label. */
  readonly options: Readonly<Record<string, string>>;
  /** The same by position, as earlier releases stored it. Their pages need it to be there. */
  readonly choices: readonly string[];
  /** The label chosen for each player's seat, and for the speed of a new game. */
  readonly seats: readonly string[];
  readonly speed: readonly string[];
  readonly bindings: readonly Rebinding[];
}

const DEFAULTS: Settings = {
  muted: false,
  musicVolume: 1,
  effectsVolume: 1,
  options: {},
  choices: [],
  seats: [],
  speed: [],
  bindings: [],
};

const labels = v.array(v.string());
const volume = v.optional(
  v.custom<number>((value) => typeof value === "number" && value >= 0 && value <= 1),
  1,
);
const read = readerOf<Settings>(
  v.looseObject({
    muted: v.boolean(),
    musicVolume: volume,
    effectsVolume: volume,
    options: v.optional(v.record(v.string(), v.string()), {}),
    choices: labels,
    seats: labels,
    speed: labels,
    bindings: v.array(v.looseObject({ slot: v.string(), codes: labels })),
  }),
);

/** The stored settings. A change is made to what is stored now, which another tab may have changed. */
export class SettingsStore {
  current: Settings = DEFAULTS;

  constructor(
    readonly records: Records,
    readonly onChange: (settings: Settings) => void,
  ) {}

  refresh(): void {
    this.current = this.records.read("settings", read) ?? DEFAULTS;
    this.onChange(this.current);
  }

  toggleMute(): void {
    this.change(() => ({ muted: !this.current.muted }));
  }

  /** `edit` gives the fields that change. */
  change(edit: (stored: Settings) => Partial<Settings>): void {
    const stored = this.records.read("settings", read) ?? DEFAULTS;
    this.current = { ...stored, ...edit(stored) };
    this.records.write("settings", this.current);
    this.onChange(this.current);
  }
}
