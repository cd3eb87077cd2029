import { describe, isRecord } from "@cosmic/core/internal";
import { type Mark, MOST_MARKS, markOf } from "../updates/find-again.ts";
import type { Script, ScriptStep } from "./script.ts";

/** A step, and how it joins the others. */
export interface OutlineItem {
  readonly action: ScriptStep;
  /** The step whose list it is in. */
  readonly parent: OutlineItem | undefined;
  /** Which of its parent's lists that is. */
  readonly list: number;
  /** Its own place in the outline. */
  readonly at: number;
  /** The step after it in its list. */
  next: OutlineItem | undefined;
  /** The first step of each of its own lists. */
  firsts: (OutlineItem | undefined)[];
}

/** All of a script's steps in the order that they are written, nested ones included. */
export interface Outline {
  readonly items: readonly OutlineItem[];
  readonly marks: readonly Mark[];
}

const outlines: WeakMap<Script, Outline> = /* @__PURE__ */ new WeakMap();

export function outlineOf(script: Script): Outline {
  const known = outlines.get(script);
  if (known) return known;
  const items: OutlineItem[] = [];
  addList(items, script, undefined, 0);
  const marks = items.map(({ action }) => markOf(action.type, action.name + gistOf(action.given)));
  outlines.set(script, { items, marks });
  return { items, marks };
}

/** A step and those that it is within, innermost first. */
export function ancestryOf(item: OutlineItem | undefined): OutlineItem[] {
  return item ? [item, ...ancestryOf(item.parent)] : [];
}

export function isScriptStep(value: unknown): boolean {
  return isRecord(value) && typeof value.run === "function";
}

/** The words and the property names in a function's code, which a minifier leaves as they are. */
function gistOf(given: unknown): string {
  if (typeof given !== "function") return "";
  const parts = String(given).match(/(["'`]).*?\1|\.[a-z]\w*/gis) ?? [];
  return parts.join("").replace(/\$\{\w*|["'`]/g, "");
}

function addList(
  items: OutlineItem[],
  script: Script,
  parent: OutlineItem | undefined,
  list: number,
): OutlineItem | undefined {
  const added = script.map((action) => {
    if (!isScriptStep(action)) {
      throw new TypeError(`expected a step such as say(…) in a script, found ${describe(action)}`);
    }
    if (items.length === MOST_MARKS) {
      throw new RangeError(`a script may have at most ${MOST_MARKS} steps; split it`);
    }
    const item: OutlineItem = {
      action,
      parent,
      list,
      at: items.length,
      next: undefined,
      firsts: [],
    };
    items.push(item);
    item.firsts = (action.lists ?? []).map((inner, at) => addList(items, inner, item, at));
    return item;
  });
  for (const [at, item] of added.entries()) item.next = added[at + 1];
  return added[0];
}
