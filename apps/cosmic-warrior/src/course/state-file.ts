import {
  KeyValueReader,
  parseDecimal,
  parseInteger,
  StateError,
  writeKeyValues,
} from "@cosmic/state";
import { oneDecimal } from "./python.ts";
import { ASTEROID_TYPES, type AsteroidState, type GameState, type ObjectState } from "./state.ts";

/** The largest state file that is read: room for about 400,000 asteroids. */
export const MAX_STATE_BYTES = 20_000_000;

/**
 * Reads the text of a state file.
 * @throws `StateError` whose message is the course's exact line, such as
 * `Error: invalid data type in line 7`.
 */
export function importState(text: string): GameState {
  try {
    if (text.length > MAX_STATE_BYTES) {
      throw new StateError(`the file is larger than the limit of ${MAX_STATE_BYTES / 1e6} MB`);
    }
    return readState(new KeyValueReader(text));
  } catch (cause) {
    if (!(cause instanceof StateError)) throw cause;
    throw new StateError(`Error: ${cause.message}`, { cause });
  }
}

/** The text of a state file. Like the course's, it keeps one decimal place. */
export function exportState(state: GameState): string {
  const { asteroids, bullets, upcoming } = state;
  return writeKeyValues([
    ["width", state.width],
    ["height", state.height],
    ["score", state.score],
    ["spaceship", printObject(state.spaceship)],
    ["fuel", state.fuel],
    ["asteroids_count", asteroids.length],
    ...asteroids.map((asteroid) => [asteroid.type, printObject(asteroid)] as const),
    ["bullets_count", bullets.length],
    ...bullets.map((bullet) => ["bullet", printObject(bullet)] as const),
    ["upcoming_asteroids_count", upcoming.length],
    ...upcoming.map((asteroid) => [`upcoming_${asteroid.type}`, printObject(asteroid)] as const),
  ]);
}

export function printObject({ x, y, angle, id }: ObjectState): string {
  return `${oneDecimal(x)},${oneDecimal(y)},${angle},${id}`;
}

function readState(reader: KeyValueReader): GameState {
  const list = <Item>(key: string, readItem: () => Item): Item[] => {
    // The count is only a claim, so the list grows as lines bear it out.
    const items: Item[] = [];
    for (const count = reader.read(key, parseCount); items.length < count; ) items.push(readItem());
    return items;
  };
  const state = {
    width: reader.read("width", parseSize),
    height: reader.read("height", parseSize),
    score: reader.read("score", parseInteger),
    spaceship: reader.read("spaceship", parseObject),
    fuel: reader.read("fuel", parseInteger),
    asteroids: list("asteroids_count", () => readAsteroid(reader, "")),
    bullets: list("bullets_count", () => reader.read("bullet", parseObject)),
    upcoming: list("upcoming_asteroids_count", () => readAsteroid(reader, "upcoming_")),
  };
  reader.end();
  return state;
}

function readAsteroid(reader: KeyValueReader, prefix: string): AsteroidState {
  const keys = ASTEROID_TYPES.map((type) => prefix + type);
  const { key, value } = reader.readOneOf(keys, parseObject);
  return { type: key.endsWith("small") ? "asteroid_small" : "asteroid_large", ...value };
}

function parseSize(text: string): number | undefined {
  const size = parseInteger(text);
  return size !== undefined && size > 0 ? size : undefined;
}

/** A count too long to hold exactly is still a count: the lines will run out first. */
function parseCount(text: string): number | undefined {
  return /^(\+?\d+|-0+)$/.test(text) ? Number(text) : undefined;
}

function parseObject(text: string): ObjectState | undefined {
  const fields = text.split(",", 5);
  const [x, y] = fields.slice(0, 2).map(parseDecimal);
  const [angle, id] = fields.slice(2).map(parseInteger);
  const isWhole = x !== undefined && y !== undefined && angle !== undefined && id !== undefined;
  return isWhole && fields.length === 4 ? { x, y, angle, id } : undefined;
}
