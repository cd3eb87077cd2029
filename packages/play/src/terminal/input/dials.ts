import { clamp, type Dial, type World } from "@cosmic/core";
import { controlsOf } from "../../shared/actions.ts";

const NUDGES: Readonly<Record<string, number>> = {
  ArrowUp: 1,
  ArrowRight: 1,
  ArrowDown: -1,
  ArrowLeft: -1,
};
/** Digits typed closer together than this, in milliseconds, make one number. */
const TYPING = 900;

/** Where each player's dials stand. */
export type DialValues = Record<string, number>[];

interface Setting {
  readonly player: number;
  readonly name: string;
  readonly label: string;
  readonly dial: Dial;
  value: number;
}

/** The dials of all the people who play. Arrows and digits work one, and Tab goes to the next. */
export class Dials {
  readonly #settings: Setting[] = [];
  #typed = { number: 0, at: Number.NEGATIVE_INFINITY };
  #chosen = 0;

  constructor(world: World, players: readonly number[]) {
    for (const player of players) {
      for (const [name, dial] of controlsOf(world)) {
        if (dial.type !== "dial") continue;
        const label = (players.length > 1 ? `P${player + 1} ` : "") + (dial.label ?? name);
        this.#settings.push({ player, name, label, dial, value: dial.min });
      }
    }
  }

  get count(): number {
    return this.#settings.length;
  }

  get help(): string[] {
    return ["↑↓ or digits set", "Tab next"].slice(0, this.count);
  }

  get readings(): string[] {
    return this.#settings.map(({ label, value }, at) =>
      at === this.#chosen ? `${label} ‹ ${value} ›` : `${label}   ${value}  `,
    );
  }

  get values(): DialValues {
    const values: DialValues = [];
    for (const { player, name, value } of this.#settings) {
      values[player] = { ...values[player], [name]: value };
    }
    return values;
  }

  /** Any key but a digit ends the number that is being typed. */
  press(code: string, now: number): void {
    const setting = this.#settings[this.#chosen];
    if (!setting) return;
    const { number, at } = this.#typed;
    let value = setting.value + (NUDGES[code] ?? 0);
    this.#typed = { number: 0, at: Number.NEGATIVE_INFINITY };
    if (code === "Tab") this.#chosen = (this.#chosen + 1) % this.count;
    if (code === "Backspace") value = Math.trunc(value / 10);
    if (code.startsWith("Digit")) {
      value = (now - at < TYPING ? 10 * number : 0) + Number(code.at(-1));
      this.#typed = { number: value, at: now };
    }
    setting.value = clamp(value, setting.dial.min, setting.dial.max);
  }
}
