import { clamp, type Dial } from "@cosmic/core";

/** Digits typed closer together than this make one number. */
const TYPING_MS = 900;

const NUDGES: Readonly<Record<string, number>> = {
  ArrowUp: 1,
  ArrowRight: 1,
  ArrowDown: -1,
  ArrowLeft: -1,
};

/** One person's setting of one dial. */
export class DialSetting {
  readonly label: string;
  readonly min: number;
  /** The end of its slider. A number that is typed may be as high as the rules accept. */
  readonly max: number;
  readonly #most: number;
  #value: number;
  /** What has been typed, which on its way to 25 may be below a `min` of 10. */
  #typed: { readonly number: number; readonly at: number } | undefined;

  constructor(
    readonly player: number,
    readonly name: string,
    { label = name, min, max, offer = max }: Dial,
  ) {
    this.label = label;
    this.min = min;
    this.max = clamp(offer, min, max);
    this.#most = max;
    this.#value = min;
  }

  get value(): number {
    return this.#value;
  }

  set value(value: number) {
    this.#value = clamp(value, this.min, Math.max(this.max, this.#value)) + 0;
    this.#typed = undefined;
  }

  /** Takes an arrow, a digit or Backspace, and says whether the key was one of those. */
  press(code: string, now: number): boolean {
    const digit = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
    const nudge = NUDGES[code];
    if (digit) this.#type(this.#withDigit(Number(digit), now), now);
    else if (code === "Backspace") this.#type(Math.trunc(this.#value / 10), now);
    else if (nudge) this.value += nudge;
    else return false;
    return true;
  }

  /** The next digit will begin a new number. */
  endTyping(): void {
    this.#typed = undefined;
  }

  /** Where no number has two digits, a second one is a correction, and stands alone. */
  #withDigit(digit: number, now: number): number {
    const typed = this.#typed;
    if (!typed || now - typed.at >= TYPING_MS || this.#most < 10) return digit;
    return Math.min(10 * typed.number + digit, this.#most);
  }

  #type(number: number, at: number): void {
    this.#value = clamp(number, this.min, this.#most) + 0;
    this.#typed = { number, at };
  }
}

/** The dials of all the people who play. The keyboard works the chosen one. */
export class Dials {
  chosen: DialSetting | undefined;

  constructor(readonly settings: readonly DialSetting[]) {
    this.chosen = settings[0];
  }

  chooseNext(): void {
    const { settings, chosen } = this;
    if (chosen) this.chosen = settings[(settings.indexOf(chosen) + 1) % settings.length];
  }

  /** Says whether the key was used. Given a player, as for a gamepad, it works one of their own. */
  press(code: string, now: number, player?: number): boolean {
    const own = this.#settingsOf(player ?? this.chosen?.player);
    const setting = own.find((each) => each === this.chosen) ?? own[0];
    return setting?.press(code, now) ?? false;
  }

  valuesOf(player: number): Record<string, number> {
    return Object.fromEntries(this.#settingsOf(player).map(({ name, value }) => [name, value]));
  }

  endTyping(): void {
    for (const setting of this.settings) setting.endTyping();
  }

  #settingsOf(player: number | undefined): DialSetting[] {
    return this.settings.filter((setting) => setting.player === player);
  }
}
