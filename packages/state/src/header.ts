import * as v from "valibot";
import { type DataRecord, isRecord } from "./data.ts";
import { parseJson } from "./json.ts";
import { StateError } from "./state-error.ts";
import { FORMAT_VERSION } from "./writing.ts";

/** What a file says about itself. */
export interface FileHeader {
  /** Which of the two formats it is. */
  readonly type: "save" | "replay";
  /** The game's name. */
  readonly game: string;
  /** The game's version. */
  readonly version: number;
}

/** A whole number within limits. */
export function whole(min: number, max = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  return v.custom<number>(
    (value) => Number.isInteger(value) && (value as number) >= min && (value as number) <= max,
    `expected a whole number from ${min}${max === Number.MAX_SAFE_INTEGER ? " up" : ` to ${max}`}`,
  );
}

/** An object whose fields only the game can check. */
export function record(): v.GenericSchema<DataRecord> {
  return v.custom<DataRecord>(isRecord, "expected an object");
}

/** Checks parsed JSON, and throws the first fault with its place. */
export function check<Output>(schema: v.GenericSchema<unknown, Output>, value: unknown): Output {
  const result = v.safeParse(schema, value, {
    abortEarly: true,
    message: ({ expected, received }) =>
      received === "undefined" ? "missing" : `expected ${expected}, found ${received}`,
  });
  if (result.success) return result.output;
  const [{ path = [], message }] = result.issues;
  const keys = path.map(({ key }) => key);
  throw StateError.at("", keys, message);
}

function headerOf(file: unknown): FileHeader {
  const format = isRecord(file) && file.format;
  if (format !== "cosmic-save" && format !== "cosmic-replay") {
    throw new StateError("this is not a Cosmic save or replay");
  }
  const { formatVersion } = check(v.object({ formatVersion: whole(1) }), file);
  if (formatVersion > FORMAT_VERSION) {
    throw new StateError(
      `formatVersion: ${formatVersion} is newer than ${FORMAT_VERSION}; update Cosmic to open this file`,
      { reason: "newer" },
    );
  }
  const named = check(v.object({ game: v.string(), version: whole(1) }), file);
  return { type: format === "cosmic-save" ? "save" : "replay", ...named };
}

/**
 * Says whether a file is a save or a replay, and of which game.
 * @throws {@link StateError} if it is neither.
 */
export function readHeader(text: string): FileHeader {
  return headerOf(parseJson(text));
}

/** The name and version that a game writes into its files. */
export interface GameIdentity {
  /** The game's name, which a file must match. */
  readonly name: string;
  /** The game's version. A file from a later one is refused. */
  readonly version: number;
}

/** Parses a file, and makes sure that it is the right sort for this game. */
export function openFile(
  text: string,
  type: FileHeader["type"],
  game: GameIdentity,
): { readonly body: unknown; readonly version: number; readonly isFormat1: boolean } {
  const body = parseJson(text);
  const header = headerOf(body);
  if (header.type !== type) throw new StateError(`expected a ${type}, found a ${header.type}`);
  if (header.game !== game.name) {
    throw new StateError(`game: expected "${game.name}", found "${header.game}"`);
  }
  if (header.version > game.version) {
    throw new StateError(
      `version: ${header.version} is newer than ${game.version}; update the game to open this file`,
      { reason: "newer" },
    );
  }
  return { body, version: header.version, isFormat1: isRecord(body) && body.formatVersion === 1 };
}
