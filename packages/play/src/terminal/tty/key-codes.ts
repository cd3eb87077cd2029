/** Keys that are named by the last character of their sequence. */
export const BY_LETTER: Readonly<Record<string, string>> = {
  A: "ArrowUp",
  B: "ArrowDown",
  C: "ArrowRight",
  D: "ArrowLeft",
  F: "End",
  H: "Home",
  Z: "Tab",
};

/** Keys whose sequence is a number and a tilde. */
export const BY_NUMBER: Readonly<Record<number, string>> = {
  1: "Home",
  2: "Insert",
  3: "Delete",
  4: "End",
  5: "PageUp",
  6: "PageDown",
};

/** Each key of a US keyboard that is not a letter or a digit, with the characters that it types. */
const TYPED_BY: Readonly<Record<string, string>> = {
  Space: " ",
  Enter: "\r\n",
  Tab: "\t",
  Escape: "\x1b",
  Backspace: "\x7f\b",
  Minus: "-_",
  Equal: "=+",
  Comma: ",<",
  Period: ".>",
  Slash: "/?",
  Semicolon: ";:",
  Quote: "'\"",
  Backquote: "`~",
  Backslash: "\\|",
  BracketLeft: "[{",
  BracketRight: "]}",
};

/** The kitty protocol numbers the keypad and the modifiers from Unicode's private area. */
const KITTY_KEYPAD_0 = 57399;
const KITTY_KEYPAD = "0123456789./*-+\r=";
const KITTY_KEYS: Readonly<Record<number, string>> = {
  57417: "ArrowLeft",
  57418: "ArrowRight",
  57419: "ArrowUp",
  57420: "ArrowDown",
  57421: "PageUp",
  57422: "PageDown",
  57423: "Home",
  57424: "End",
  57425: "Insert",
  57426: "Delete",
  57441: "ShiftLeft",
  57442: "ControlLeft",
  57443: "AltLeft",
  57447: "ShiftRight",
  57448: "ControlRight",
  57449: "AltRight",
};
const LAST_CODE_POINT = 0x10ffff;

/** The character that a key's number stands for, or `""` if it types none. */
export function characterOf(number: number): string {
  const keypad = KITTY_KEYPAD[number - KITTY_KEYPAD_0];
  if (keypad || !(number <= LAST_CODE_POINT)) return keypad ?? "";
  return String.fromCodePoint(number).replace(/\p{Private_Use}/u, "");
}

/** The key of a US keyboard that types a character, named as in `KeyboardEvent.code`, or `""`. */
export function codeOf(character: string): string {
  if (/^[a-z]$/i.test(character)) return `Key${character.toUpperCase()}`;
  if (/^\d$/.test(character)) return `Digit${character}`;
  return (
    Object.keys(TYPED_BY).find((code) => character && TYPED_BY[code]?.includes(character)) ?? ""
  );
}

/** The same for a key's number in the kitty protocol. */
export function kittyCodeOf(number: number): string {
  return KITTY_KEYS[number] ?? codeOf(characterOf(number));
}

/** Whether every terminal can report a key. Most say nothing of Shift or Control alone. */
export function isTypable(code: string): boolean {
  const named = [...Object.values(BY_LETTER), ...Object.values(BY_NUMBER)];
  return /^(Key|Digit)/.test(code) || code in TYPED_BY || named.includes(code);
}
