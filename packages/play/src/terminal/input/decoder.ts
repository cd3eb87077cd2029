import { BY_LETTER, BY_NUMBER, codeOf } from "./key-codes.ts";

/** A key, named as in `KeyboardEvent.code`. Most terminals report only `"press"`, over and over. */
export interface KeyReport {
  readonly type: "press" | "repeat" | "release";
  readonly code: string;
  /** The key by the letter on it, where that is not the one in its place on a US keyboard. */
  readonly label?: string;
  readonly withControl: boolean;
}

/** Something that a terminal has said. */
export type Report =
  | KeyReport
  | {
      readonly type: "mouse";
      readonly column: number;
      readonly row: number;
      readonly isDown: boolean;
    }
  | { readonly type: "blur" }
  | { readonly type: "protocol"; readonly reportsReleases: boolean };

// biome-ignore-start lint/suspicious/noControlCharactersInRegex: terminals speak in them.
const TOKEN = /\x1b\[([0-?]*)[ -/]*([@-~])|\x1bO([A-Z])|./gsu;
const UNFINISHED = /\x1b(?:O|\[[ -?]{0,64})?$/;
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: as above.

const KITTY_EVENTS = ["press", "press", "repeat", "release"] as const;
const KITTY_RELEASES = 2;
const CONTROL = 4;

/** Reads a terminal's input, in the classic encoding and in the kitty keyboard protocol. */
export class Decoder {
  #unfinished = "";

  /** Whether a sequence has begun. If nothing follows soon, it was the Escape key. */
  get isWaiting(): boolean {
    return this.#unfinished !== "";
  }

  read(chunk: string): Report[] {
    const text = this.#unfinished + chunk;
    this.#unfinished = UNFINISHED.exec(text)?.[0] ?? "";
    const tokens = text.slice(0, text.length - this.#unfinished.length).matchAll(TOKEN);
    return Array.from(tokens, ([token, parameters = "", last, keypadLetter]) => {
      const final = last ?? keypadLetter;
      return final ? sequence(parameters, final) : typed(token);
    }).flatMap((report) => report ?? []);
  }

  /** Gives up waiting for the rest of a sequence. */
  flush(): Report[] {
    const wasEscape = this.#unfinished === "\x1b";
    this.#unfinished = "";
    return wasEscape ? [typed("\x1b")] : [];
  }
}

function typed(character: string): KeyReport {
  const point = character.codePointAt(0) ?? 0;
  const code = codeOf(point);
  // Control and a letter is sent as the letter's place in the alphabet.
  const withControl = code === "" && point >= 1 && point <= 26;
  return { type: "press", code: withControl ? codeOf(point + 96) : code, withControl };
}

function sequence(parameters: string, final: string): Report | undefined {
  if (parameters.startsWith("<")) return mouse(parameters.slice(1), final);
  if (parameters.startsWith("?")) {
    const reportsReleases = (Number(parameters.slice(1)) & KITTY_RELEASES) !== 0;
    return final === "u" ? { type: "protocol", reportsReleases } : undefined;
  }
  if (final === "O") return { type: "blur" };
  const [key = [], state = []] = parameters.split(";").map((part) => part.split(":").map(Number));
  // The third number is the key's place on a US keyboard, so other layouts work by position.
  const [number = 0, , position] = key;
  const [modifiers, event = 1] = state;
  const withControl = (((modifiers || 1) - 1) & CONTROL) !== 0;
  const code =
    final === "u"
      ? codeOf(position || number)
      : final === "~"
        ? BY_NUMBER[number]
        : BY_LETTER[final];
  if (!code) return undefined;
  const label = position && codeOf(number).startsWith("Key") ? codeOf(number) : code;
  return { type: KITTY_EVENTS[event] ?? "press", code, label, withControl };
}

function mouse(parameters: string, final: string): Report {
  const [buttons = 0, column = 1, row = 1] = parameters.split(";").map(Number);
  const isLeftButton = (buttons & 0b11000011) === 0;
  return { type: "mouse", column: column - 1, row: row - 1, isDown: isLeftButton && final === "M" };
}
