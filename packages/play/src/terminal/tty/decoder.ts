import { BY_LETTER, BY_NUMBER, characterOf, codeOf, kittyCodeOf } from "./key-codes.ts";

/** A key going down or up. Most terminals report only `"press"`, over and over. */
export interface KeyReport {
  readonly type: "press" | "repeat" | "release";
  /** Its position, as in `KeyboardEvent.code`. A classic terminal is taken to have US keys. */
  readonly code: string;
  /** The character that it types, or `""` for a key such as Enter or an arrow. */
  readonly text: string;
  readonly withShift: boolean;
  readonly withControl: boolean;
  /** With Alt, or with a key such as Command. */
  readonly withAlt: boolean;
}

export interface MouseReport {
  readonly type: "mouse";
  readonly column: number;
  readonly row: number;
  /** What became of the left button, if anything. */
  readonly button: "press" | "release" | undefined;
  /** 1 for a notch of the wheel down, and -1 for one up. */
  readonly wheel?: 1 | -1;
}

/** Something that a terminal has said. */
export type Report =
  | KeyReport
  | MouseReport
  | { readonly type: "blur" }
  | { readonly type: "protocol"; readonly reportsReleases: boolean };

const ESCAPE = "\x1b";
// biome-ignore-start lint/suspicious/noControlCharactersInRegex: terminals speak in them.
/** A sequence, a keypad's sequence or one character. An escape before any of them means Alt. */
const TOKEN =
  /(\x1b(?=[^\x1b[O]|\x1b[[O]))?(?:\x1b\[([0-?]*)[ -/]*([@-~])|\x1bO([A-Z])|(\r\n|.))/gsu;
const UNFINISHED = /\x1b(?:O|\[[ -?]{0,64})?$/;
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: as above.

const KITTY_EVENTS = ["press", "press", "repeat", "release"] as const;
const KITTY_RELEASES = 2;
/** Bits of a sequence's modifiers. Super, Hyper and Meta count as Alt. */
const MODIFIERS = { shift: 1, alt: 0b111010, control: 4, capsLock: 64 };
/** Bits of a mouse report's first number. `button` is 0 for the left one, and 3 for none. */
const MOUSE = { button: 0b11000011, motion: 32, wheelUp: 64, wheelDown: 65 };

/** Reads a terminal's input, in the classic encoding and in the kitty keyboard protocol. */
export class Decoder {
  #unfinished = "";

  /** Whether a sequence has begun. If nothing follows soon, it was the Escape key. */
  get isWaiting(): boolean {
    return this.#unfinished !== "";
  }

  read(chunk: string): Report[] {
    // Alt and a key are sent in one piece, so an escape that came alone was the Escape key.
    const earlier = this.#unfinished === ESCAPE && !/^[[O]/.test(chunk) ? this.flush() : [];
    const text = this.#unfinished + chunk;
    this.#unfinished = UNFINISHED.exec(text)?.[0] ?? "";
    const tokens = text.slice(0, text.length - this.#unfinished.length).matchAll(TOKEN);
    const reports = Array.from(tokens, ([, alt, parameters = "", last, keypad, character = ""]) => {
      const final = last ?? keypad;
      const report = final ? sequence(parameters, final) : typed(character);
      // Nothing but a key is ever sent with Alt, so before anything else the escape is a key.
      if (!alt || !report) return report ?? [];
      return "code" in report ? { ...report, withAlt: true } : [typed(ESCAPE), report];
    });
    return [...earlier, ...reports.flat()];
  }

  /** Gives up waiting for the rest of a sequence. */
  flush(): Report[] {
    const wasEscape = this.#unfinished === ESCAPE;
    this.#unfinished = "";
    return wasEscape ? [typed(ESCAPE)] : [];
  }
}

function typed(token: string): KeyReport {
  const point = token.codePointAt(0) ?? 0;
  // Control and a letter is sent as the letter's place in the alphabet.
  const withControl = codeOf(token) === "" && point >= 1 && point <= 26;
  const character = withControl ? String.fromCharCode(point + 96) : token;
  const modifiers = { withShift: false, withControl, withAlt: false };
  return { type: "press", code: codeOf(character), text: printable(character), ...modifiers };
}

function sequence(parameters: string, final: string): Report | undefined {
  if (parameters.startsWith("<")) return mouse(parameters.slice(1), final);
  if (parameters.startsWith("?")) {
    const reportsReleases = (Number(parameters.slice(1)) & KITTY_RELEASES) !== 0;
    return final === "u" ? { type: "protocol", reportsReleases } : undefined;
  }
  if (final === "O") return { type: "blur" };
  const [key = [], state = []] = parameters.split(";").map((part) => part.split(":").map(Number));
  // A key's numbers are its character, its character with Shift, and its place on a US keyboard.
  const [number = 0, shifted, position] = key;
  const [sum, event = 1] = state;
  const has = (modifier: keyof typeof MODIFIERS): boolean =>
    (((sum || 1) - 1) & MODIFIERS[modifier]) !== 0;
  const report = {
    type: KITTY_EVENTS[event] ?? "press",
    // Shift and Tab has a letter of its own.
    withShift: has("shift") || final === "Z",
    withControl: has("control"),
    withAlt: has("alt"),
  };
  if (final !== "u") {
    const code = final === "~" ? BY_NUMBER[number] : BY_LETTER[final];
    return code ? { ...report, code, text: "" } : undefined;
  }
  const code = kittyCodeOf(position || number);
  const text = printable(characterOf((has("shift") && shifted) || number));
  const cased = has("shift") === has("capsLock") ? text.toLowerCase() : text.toUpperCase();
  return code || text ? { ...report, code, text: cased } : undefined;
}

function printable(text: string): string {
  return text.replace(/\p{Control}/gu, "");
}

function mouse(parameters: string, final: string): MouseReport {
  const [state = 0, column = 1, row = 1] = parameters.split(";").map(Number);
  const place = { type: "mouse", column: column - 1, row: row - 1 } as const;
  const button = state & MOUSE.button;
  // A release outside the window may go unreported, but the next motion shows that none is down.
  if (state & MOUSE.motion) return { ...place, button: button === 3 ? "release" : undefined };
  if (button === MOUSE.wheelUp) return { ...place, button: undefined, wheel: -1 };
  if (button === MOUSE.wheelDown) return { ...place, button: undefined, wheel: 1 };
  if (button !== 0) return { ...place, button: undefined };
  return { ...place, button: final === "M" ? "press" : "release" };
}
