import { type Codec, describe, Fault, validate } from "@cosmic/core/internal";
import * as v from "valibot";
import { findAgain, marksSchema } from "../updates/find-again.ts";
import { ancestryOf, type OutlineItem, outlineOf } from "./outline.ts";
import type { Script } from "./script.ts";

/** A step that a script is at. It is at several within a `together`. */
export interface Cursor {
  /** The step's place in the script's outline. */
  readonly at: number;
  /** How long it has run for, which is 0 until it begins. */
  readonly seconds: number;
}

/** They are replaced and never altered. `null` is a script that has not begun. */
export type Cursors = readonly Cursor[] | null;

/**
 * The cursors that take the place of one whose step is over.
 * @param lists Those of the step's own lists to go into.
 * @param others The script's other cursors, which a `together` must wait for.
 */
export function cursorsAfter(
  script: Script,
  { at }: Cursor,
  lists: readonly number[],
  others: readonly Cursor[],
): Cursor[] {
  const { items } = outlineOf(script);
  const inner = lists.flatMap((list) => items[at]?.firsts[list] ?? []);
  if (inner.length > 0) return inner.map((item) => ({ at: item.at, seconds: 0 }));
  const unfinished = others.flatMap((other) => ancestryOf(items[other.at]));
  for (const item of ancestryOf(items[at])) {
    if (unfinished.includes(item)) break;
    if (item.next) return [{ at: item.next.at, seconds: 0 }];
  }
  return [];
}

const savedSchema = /* @__PURE__ */ v.nullable(
  v.object({
    steps: marksSchema,
    cursors: v.pipe(
      v.array(
        v.object({
          step: v.string(),
          at: v.pipe(v.number(), v.integer()),
          seconds: v.pipe(v.number(), v.minValue(0)),
        }),
      ),
      v.maxLength(1000),
    ),
  }),
);

/** A save holds a mark for every step, so that its cursors can be found in an edited script. */
export const cursorsCodec: Codec<Cursors, { readonly script: Script }> = {
  write(cursors, { script }) {
    const { items, marks } = outlineOf(script);
    const nameOf = (at: number): string => `${items[at]?.action.type} ${items[at]?.action.name}`;
    return (
      cursors && {
        steps: marks.join(" "),
        cursors: cursors.map(({ at, seconds }) => ({ step: nameOf(at).trim(), at, seconds })),
      }
    );
  },

  read(data, { script }) {
    const saved = validate(v.config(savedSchema, { abortEarly: true }), data);
    if (!saved) return null;
    const { items, marks } = outlineOf(script);
    const cursors = saved.cursors.map(({ step, at, seconds }) => {
      const [place = -1, ...rivals] = findAgain(saved.steps, at, marks);
      if (place >= 0 && rivals.length === 0) return { at: place, seconds };
      const cause = rivals.length > 0 ? "can no longer be told from its neighbours" : "has gone";
      const cure = rivals.length > 0 ? "wrap the new step in named(…)" : "put it back";
      throw new Fault(`the script has changed, and the step ${describe(step)} ${cause}; ${cure}`);
    });
    const paths = cursors.map(({ at }) => ancestryOf(items[at]).reverse());
    if (paths.every((one, at) => paths.slice(0, at).every((other) => areSideBySide(one, other)))) {
      return cursors;
    }
    throw new Fault("the script has changed, and steps that ran together no longer do");
  },

  hashed: (cursors) => cursors?.flatMap(({ at, seconds }) => [at, seconds]) ?? null,
};

/** Whether two steps, given with all that they are within, are in two lists of one `together`. */
function areSideBySide(one: readonly OutlineItem[], other: readonly OutlineItem[]): boolean {
  const depth = one.findIndex((item, at) => item !== other[at]);
  const [mine, theirs] = [one[depth], other[depth]];
  return (
    !!theirs && mine?.list !== theirs.list && !!theirs.parent?.action.type.startsWith("together")
  );
}
