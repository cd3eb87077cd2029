import { isRecord } from "@cosmic/core/internal";
import { type Mark, markOf } from "../updates/find-again.ts";

/**
 * A container in ink's compiled JSON: instructions and other containers, and last of all either
 * null or a record of its name (`#n`), its flags (`#f`) and the containers that it holds by name.
 */
export type Container = readonly unknown[];

/** A container, or a run of instructions in one, such as a line or an assignment. */
export interface Piece {
  /** The path of the container, or of the one that the run is in. */
  readonly path: string;
  /** The run's first instruction. It is absent for a container. */
  readonly start?: number;
  /** What it says, for messages and for knowing it when it has been reworded. */
  readonly words: string;
  readonly mark: Mark;
}

/** Where a path leads: a knot, one of its pieces, and an instruction within that. */
export interface Address {
  readonly knot: string;
  readonly at: number;
  readonly offset: number;
}

/** The names that the compiler gives to choices and gathers count them, so they mean nothing. */
const COUNTED = /^(\d+|[cg]-\d+)$/;

/** The pieces of each knot in order, so that a save can name its place by what is written there. */
export class Contents {
  /** What comes before the first knot is under the empty name. */
  readonly knots = new Map<string, Piece[]>();
  /** For a container among its parent's instructions, its path with its place there for its name. */
  readonly indexPaths = new Map<string, string>();
  readonly #addresses = new Map<string, Address>();
  readonly #choiceWords = new Map<string, string>();

  constructor(root: Container) {
    this.#addWithin("", "", [...root.slice(0, -1), null]);
    for (const [name, knot] of namedIn(root)) this.#addContainer(name, name, knot);
  }

  has(path: string): boolean {
    return this.#addresses.has(path);
  }

  /** The address of a container or of an instruction. */
  addressOf(path: string): Address | undefined {
    return this.#addresses.get(path);
  }

  #addContainer(knot: string, path: string, container: Container): void {
    const name = path.slice(path.lastIndexOf(".") + 1);
    const choice = this.#choiceWords.get(path);
    // A sequence, such as {one|two}, begins by asking how often it has been visited.
    const isSequence = container[1] === "visit";
    const words = choice ?? (isSequence ? wordsIn(container) : "");
    const own = isSequence ? "sequence" : COUNTED.test(name) ? "block" : `label ${name}`;
    const mark = markOf(choice === undefined ? own : "choice", words);
    this.#addresses.set(path, this.#add(knot, { path, words: words || name, mark }));
    this.#addWithin(knot, path, container);
  }

  #addWithin(knot: string, path: string, container: Container): void {
    const items = container.slice(0, -1);
    let start = 0;
    for (const [at, item] of items.entries()) {
      if (isRecord(item) && typeof item["*"] === "string") {
        this.#choiceWords.set(resolve(join(path, at), item["*"]), choiceWordsAt(container, at));
      }
      if (Array.isArray(item)) {
        const inner = join(path, nameOf(item) ?? at);
        this.#addContainer(knot, inner, item);
        this.#addresses.set(join(path, at), this.addressOf(inner) as Address);
        this.indexPaths.set(inner, join(path, at));
      } else if (endsRun(item) || at === items.length - 1 || Array.isArray(items[at + 1])) {
        this.#addRun(knot, path, start, items.slice(start, at + 1));
      } else continue;
      start = at + 1;
    }
    for (const [name, inner] of namedIn(container)) {
      this.#addContainer(knot, join(path, name), inner);
    }
  }

  #addRun(knot: string, path: string, start: number, run: readonly unknown[]): void {
    const words = wordsIn(run);
    // Two runs of one sort differ only in their words, so an offset in one holds in the other.
    const mark = markOf(run.map(shapeOf).join(), words);
    const address = this.#add(knot, { path, start, words, mark });
    for (const offset of run.keys()) {
      this.#addresses.set(join(path, start + offset), { ...address, offset });
    }
  }

  #add(knot: string, piece: Piece): Address {
    const pieces = this.knots.get(knot) ?? [];
    this.knots.set(knot, pieces);
    return { knot, at: pieces.push(piece) - 1, offset: 0 };
  }
}

export function join(path: string, last: string | number): string {
  return path ? `${path}.${last}` : String(last);
}

function namedIn(container: Container): [string, Container][] {
  const members = Object.entries(container.at(-1) ?? {});
  return members.filter((member): member is [string, Container] => Array.isArray(member[1]));
}

function nameOf(container: Container): string | undefined {
  return (container.at(-1) as { "#n"?: string } | null)?.["#n"];
}

/** A line's end, an expression's end, or an instruction that goes somewhere or stores something. */
function endsRun(item: unknown): boolean {
  if (!isRecord(item)) return item === "\n" || item === "/ev";
  return ["->", "->t->", "*", "VAR=", "temp="].some((key) => key in item);
}

/** An instruction without its words, or any path that an insertion elsewhere would change. */
function shapeOf(item: unknown): string {
  if (typeof item === "string" && item.startsWith("^")) return "^";
  const isCounted = (path: string): boolean =>
    path.split(".").some((it) => !it || COUNTED.test(it));
  return JSON.stringify(item, (_, it) => (typeof it === "string" && isCounted(it) ? "" : it));
}

function wordsIn(item: unknown): string {
  if (typeof item === "string") return item.startsWith("^") ? item.slice(1) : "";
  return typeof item === "object" && item ? Object.values(item).map(wordsIn).join("") : "";
}

/** A choice's words come just before it, apart from any that it also prints, which are in `s`. */
function choiceWordsAt(container: Container, at: number): string {
  const isBefore = (item: unknown): boolean =>
    item === "\n" || Array.isArray(item) || (isRecord(item) && "*" in item);
  const start = container.slice(0, at).findLastIndex(isBefore) + 1;
  const printed = namedIn(container).find(([name]) => name === "s");
  return (wordsIn(printed?.[1]) + wordsIn(container.slice(start, at))).trim();
}

/** Follows a path from an instruction. One that begins with a dot is relative, and `^` goes up. */
function resolve(from: string, path: string): string {
  if (!path.startsWith(".")) return path;
  const parts = from.split(".");
  for (const part of path.slice(1).split(".")) {
    if (part === "^") parts.pop();
    else parts.push(part);
  }
  return parts.join(".");
}
