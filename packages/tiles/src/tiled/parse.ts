import { parseXml, type XmlElement, type XmlError } from "@rgrove/parse-xml";
import { printParseErrorCode, visit } from "jsonc-parser/lib/esm/main.js";
import { MAP_LIMITS } from "../map/limits.ts";
import { MapError, quote } from "../map/map-error.ts";
import { Fields, type Raw } from "./fields.ts";
import { fromXml } from "./from-xml.ts";

/** UTF-16 read as UTF-8: any byte-order mark is lost, and a zero goes with each character. */
const UTF_16 = /^\uFFFD{0,2}\0?[\s<{]\0/;

/** Parses one of Tiled's files. Its content says which format it is, whatever its extension. */
export function parseFile(file: string, content: string, expected: string): Fields {
  if (content.length > MAP_LIMITS.bytes) {
    throw new MapError(file, `too large: the limit for a file is ${MAP_LIMITS.bytes / 1e6} MB`);
  }
  if (UTF_16.test(content)) throw new MapError(file, "the file is UTF-16: save it as UTF-8");
  const first = /[^\s\uFEFF]/.exec(content);
  if (!first) throw new MapError(file, "the file is empty");
  if (first[0] !== "<" && first[0] !== "{") {
    throw new MapError(file, `not a Tiled ${expected}: expected XML or JSON`);
  }
  const source = { file, text: content.slice(first.index), skipped: lineAt(content, first.index) };
  const raw = first[0] === "<" ? readXml(source) : readJson(source);
  // Old JSON files do not say what they are.
  if ((raw.type ?? expected) !== expected) {
    throw new MapError(file, `not a Tiled ${expected}: found ${quote(raw.type)}`);
  }
  return new Fields(raw, file);
}

/** A file's text from its first sign on, which is on the line `skipped`. */
interface Source {
  readonly file: string;
  readonly text: string;
  readonly skipped: number;
}

function lineAt(text: string, offset: number): number {
  return (text.slice(0, offset).match(/\r\n?|\n/g)?.length ?? 0) + 1;
}

function errorAt({ file, text, skipped }: Source, offset: number, reason: string): MapError {
  return new MapError(`${file}, line ${skipped - 1 + lineAt(text, offset)}`, reason);
}

function cutOff(source: Source): MapError {
  return errorAt(source, source.text.trimEnd().length, "the file is cut off");
}

function tooDeep({ file }: Source): MapError {
  return new MapError(file, `nested more than ${MAP_LIMITS.depth} deep`);
}

function readXml(source: Source): Raw {
  const { text, skipped } = source;
  let root: XmlElement;
  try {
    root = parseXml(text, { includeOffsets: true }).root as XmlElement;
  } catch (error) {
    const { pos, message } = error as XmlError;
    // The parser recurses, so the only error without a place is a full stack.
    if (pos === undefined) throw tooDeep(source);
    const name = /<([\w:.-]+)/.exec(text)?.[1];
    if (!text.includes(`</${name}>`)) throw cutOff(source);
    throw errorAt(source, pos, `the XML is damaged: ${quote(message.split(" (line")[0])}`);
  }
  if (nestsTooDeep(root, (node) => (node as XmlElement).children ?? [])) throw tooDeep(source);
  return fromXml(root, (offset) => skipped - 1 + lineAt(text, offset));
}

function readJson(source: Source): Raw {
  let raw: Raw;
  try {
    raw = JSON.parse(source.text);
  } catch {
    throw jsonFault(source);
  }
  if (nestsTooDeep(raw, (node) => (Array.isArray(node) ? node : Object.values(node)))) {
    throw tooDeep(source);
  }
  return raw;
}

/** `JSON.parse` is quick, but gives no place, so a slower parser looks for it. */
function jsonFault(source: Source): MapError {
  const stop = (code: number, start: number, length: number): never => {
    if (start + length >= source.text.trimEnd().length && !/}\s*$/.test(source.text.slice(start))) {
      throw cutOff(source);
    }
    throw errorAt(source, start, `the JSON is damaged: ${printParseErrorCode(code)}`);
  };
  try {
    visit(source.text, { onError: stop }, { disallowComments: true });
  } catch (error) {
    return error instanceof MapError ? error : tooDeep(source);
  }
  return new MapError(source.file, "the JSON is damaged");
}

function nestsTooDeep(node: unknown, partsOf: (node: object) => unknown[], depth = 0): boolean {
  if (typeof node !== "object" || !node) return false;
  if (depth > MAP_LIMITS.depth) return true;
  return partsOf(node).some((part) => nestsTooDeep(part, partsOf, depth + 1));
}
