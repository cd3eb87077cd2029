/** Keys that are named by the last character of their sequence. */
export const BY_LETTER: Readonly<Record<string, string>> = {
  A: "ArrowUp",
  B: "ArrowDown",
  C: "ArrowRight",
  D: "ArrowLeft",
  F: "End",
  H: "Home",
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

/** The kitty protocol numbers keys that type nothing from Unicode's private area. */
const KITTY_KEYPAD_0 = 57399;
const KITTY_KEYS: Readonly<Record<number, string>> = {
  57414: "Enter",
  57417: "ArrowLeft",
  57418: "ArrowRight",
  57419: "ArrowUp",
  57420: "ArrowDown",
  57441: "ShiftLeft",
  57442: "ControlLeft",
  57443: "AltLeft",
  57447: "ShiftRight",
  57448: "ControlRight",
  57449: "AltRight",
};

/** The key that types a character, named as in `KeyboardEvent.code`, or `""` for any other. */
export function codeOf(codePoint: number): string {
  const keypad = codePoint - KITTY_KEYPAD_0;
  if (keypad >= 0 && keypad <= 9) return `Digit${keypad}`;
  if (!(codePoint < 0x80)) return KITTY_KEYS[codePoint] ?? "";
  const character = String.fromCharCode(codePoint);
  if (/[a-z]/i.test(character)) return `Key${character.toUpperCase()}`;
  if (/\d/.test(character)) return `Digit${character}`;
  return Object.keys(TYPED_BY).find((code) => TYPED_BY[code]?.includes(character)) ?? "";
}

/** Whether every terminal can report a key. Most say nothing of Shift or Control alone. */
export function isTypable(code: string): boolean {
  const named = [...Object.values(BY_LETTER), ...Object.values(BY_NUMBER)];
  return /^(Key|Digit)/.test(code) || code in TYPED_BY || named.includes(code);
}
