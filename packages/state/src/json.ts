// The package's main entry is UMD, which a bundler cannot put in an ES module. This one is built in.
import { visit } from "jsonc-parser/lib/esm/main.js";
import { checkSize, LIMITS } from "./limits.ts";
import { StateError } from "./state-error.ts";

const [QUOTE, BACKSLASH, OPEN, CLOSE] = [0x22, 0x5c, 0x7b, 0x7d];
/** Square brackets differ from braces by this bit alone. */
const BRACE_BIT = 0x20;

/** Parses a file's text, refusing first what would be slow to parse or unclear to report. */
export function parseJson(file: string): unknown {
  checkSize(file);
  const text = file.replace(/^\uFEFF/, "");
  if (!/\S/.test(text)) throw new StateError("the file is empty");
  if (!/^\s*\{/.test(text)) {
    const hint = text.slice(0, 8).includes("\0") ? " (if it is UTF-16, save it as UTF-8)" : "";
    throw new StateError(`this is not a Cosmic save or replay${hint}`);
  }
  const isUnclosed = checkNesting(text);
  try {
    return JSON.parse(text);
  } catch (cause) {
    const { start, end } = firstFault(text);
    const message =
      isUnclosed && end >= text.trimEnd().length
        ? `line ${lineAt(text, text.length)}: the file is cut off`
        : `line ${lineAt(text, start)}: the JSON is damaged (${(cause as Error).message})`;
    throw new StateError(message, { cause });
  }
}

/** Throws beyond the depth limit, and says whether anything is left open at the end. */
function checkNesting(text: string): boolean {
  let depth = 0;
  let quoted = false;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) quoted = !quoted;
    else if (quoted) at += code === BACKSLASH ? 1 : 0;
    else if ((code | BRACE_BIT) === CLOSE) depth--;
    else if ((code | BRACE_BIT) === OPEN && ++depth > LIMITS.depth) {
      throw new StateError(`line ${lineAt(text, at)}: nested more than ${LIMITS.depth} deep`);
    }
  }
  return quoted || depth > 0;
}

/** The first token that is not JSON. `JSON.parse` is far quicker, but gives no position. */
function firstFault(text: string): { start: number; end: number } {
  const fault = { start: 0, end: 0 };
  const onError = (_code: number, start: number, length: number): never => {
    // The parser would otherwise recover, and read the rest of the file.
    throw Object.assign(fault, { start, end: start + length });
  };
  try {
    visit(text, { onError }, { disallowComments: true });
  } catch (thrown) {
    if (thrown !== fault) throw thrown;
  }
  return fault;
}

function lineAt(text: string, position: number): number {
  let line = 1;
  for (let at = text.indexOf("\n"); at >= 0 && at < position; at = text.indexOf("\n", at + 1)) {
    line++;
  }
  return line;
}
