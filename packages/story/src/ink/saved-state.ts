import { type Codec, describe, Fault, messageOf, validate } from "@cosmic/core/internal";
import * as v from "valibot";
import { findAgain, type Mark, marksSchema } from "../updates/find-again.ts";
import { type Contents, join, type Piece } from "./contents.ts";
import type { InkStory } from "./ink-story.ts";
import { mapPaths, type PathUse } from "./state-paths.ts";

const count = /* @__PURE__ */ v.pipe(v.number(), v.integer(), v.minValue(0));

const savedSchema = /* @__PURE__ */ v.nullable(
  v.object({
    story: v.string(),
    state: v.string(),
    knots: v.array(v.tuple([v.string(), marksSchema])),
    // A path, and then its knot, piece, offset and words.
    paths: v.array(v.tuple([v.string(), v.string(), count, count, v.string()])),
  }),
);

type Saved = NonNullable<v.InferOutput<typeof savedSchema>>;

/** As many of a piece's letters as a save keeps, to name it in a message. */
const WORDS_KEPT = 60;

/**
 * inkjs's state counts lines and choices, and after an edit it would go on at the wrong one. So a
 * save also says what is written at each of its paths, and they are found again in today's story.
 */
export const stateCodec: Codec<string, { readonly story: InkStory | null }> = {
  write(state, { story }) {
    if (!state || !story) return null;
    const { contents } = story;
    const paths = new Map<string, (string | number)[]>();
    const knots = new Map<string, string>();
    mapPaths(JSON.parse(state), (path) => {
      const { knot = "", at = -1, offset = 0 } = contents.addressOf(path) ?? {};
      const pieces = contents.knots.get(knot) ?? [];
      const words = pieces[at]?.words.slice(0, WORDS_KEPT);
      if (words === undefined) return path;
      paths.set(path, [path, knot, at, offset, words]);
      if (!knots.has(knot)) knots.set(knot, pieces.map(({ mark }) => mark).join(" "));
      return path;
    });
    return { story: story.fingerprint, state, knots: [...knots], paths: [...paths.values()] };
  },

  read(data, { story }) {
    const saved = validate(v.config(savedSchema, { abortEarly: true }), data);
    if (!saved || !story) return "";
    try {
      const state = saved.story === story.fingerprint ? saved.state : update(saved, story);
      story.read(state, (runtime) => runtime.currentChoices);
      return state;
    } catch (error) {
      if (error instanceof Fault) throw error;
      throw new Fault(`inkjs cannot load it: ${messageOf(error)}`);
    }
  },

  hashed: (state) => state,
};

/** The saved state, with each of its paths leading to the same words in today's story. */
function update(saved: Saved, story: InkStory): string {
  const { contents } = story;
  const state = JSON.parse(saved.state);
  checkVariables(Object.keys(state.variablesState), story.variables);
  const knots = new Map<string, Mark[]>(saved.knots);
  const paths = new Map(saved.paths.map(([path, ...address]) => [path, address]));

  function move(path: string, use: PathUse): string | undefined {
    // The root is the one container that has no address, and it never moves.
    if (path === "") return path;
    const [knot = "", at = -1, offset = 0, words = ""] = paths.get(path) ?? [];
    const before = knots.get(knot) ?? [];
    const pieces = contents.knots.get(knot) ?? renamed(before, contents);
    const marks = pieces.map(({ mark }) => mark);
    let found = findAgain(before, at, marks).map((place) => pieces[place]);
    if (use === "count" || use === "target") {
      // A choice that stands where another stood is a new one, unless it says much the same.
      found = found.filter((it) => it && (it.mark === before[at] || areAlike(it.words, words)));
    }
    if (path === knot && pieces[0]) {
      found = [pieces[0]];
    }
    const [piece] = found;
    if (piece && found.length === 1) return pathTo(piece, offset, use, contents);
    if (use === "trace" || (use === "count" && found.length === 0)) return undefined;
    const cause = found.length > 1 ? "can no longer be told from its neighbours" : "has gone";
    const place = `${describe(words.trim() || path)}${knot && ` in the knot ${describe(knot)}`}`;
    throw new Fault(`the ink story has changed, and ${place} ${cause}`);
  }
  return JSON.stringify(mapPaths(state, move));
}

/** inkjs would drop a renamed variable's value without a word. */
function checkVariables(before: readonly string[], now: readonly string[]): void {
  const gone = before.find((name) => !now.includes(name));
  const added = now.find((name) => !before.includes(name));
  if (!gone || !added) return;
  const change = `the variable ${describe(gone)} has gone, and may have become ${describe(added)}`;
  throw new Fault(`the ink story has changed: ${change}; declare it again`);
}

/** The knot that has most of the lines of one whose name has gone, if exactly one has. */
function renamed(before: readonly Mark[], { knots }: Contents): Piece[] {
  const [heir = [], rival] = [...knots.values()].filter((pieces) => {
    const lines = pieces.filter(({ start, words }) => start !== undefined && words.trim());
    return 2 * lines.filter(({ mark }) => before.includes(mark)).length > lines.length;
  });
  return rival ? [] : heir;
}

function pathTo({ path, start }: Piece, offset: number, use: PathUse, contents: Contents): string {
  if (start !== undefined) return join(path, start + offset);
  return (use === "instruction" && contents.indexPaths.get(path)) || path;
}

/** Whether at least half of the pairs of letters in two texts are in both. */
function areAlike(now: string, saved: string): boolean {
  const pairsOf = (text: string): string[] =>
    Array.from({ length: text.length - 1 }, (_, at) => text.slice(at, at + 2).toLowerCase());
  const [one, other] = [pairsOf(now.slice(0, WORDS_KEPT)), pairsOf(saved)];
  const shared = one.filter((pair) => other.includes(pair)).length;
  return 4 * shared >= one.length + other.length;
}
