/** Each node has 32 children, chosen by five bits of the key. */
const [BITS, MASK] = [5, 31];

type Node = readonly unknown[];

/**
 * An immutable table of values by whole numbers. A write copies only the few nodes on the way to
 * its key, and shares the rest with the table that it came from.
 */
export class Trie<Value> {
  readonly #root: Node | undefined;
  /** How far a key is shifted to choose among the root's children. */
  readonly #shift: number;

  constructor(root?: Node, shift = 0) {
    this.#root = root;
    this.#shift = shift;
  }

  get(key: number): Value | undefined {
    if (key >>> this.#shift > MASK) return undefined;
    let node: unknown = this.#root;
    for (let shift = this.#shift; node && shift >= 0; shift -= BITS) {
      node = (node as Node)[(key >>> shift) & MASK];
    }
    return node as Value | undefined;
  }

  /** The table with a value set, or with `undefined` removed. */
  with(key: number, value: Value | undefined): Trie<Value> {
    let [root, shift] = [this.#root, this.#shift];
    for (; key >>> shift > MASK; shift += BITS) root = root && [root];
    return new Trie(withValue(root, shift, key, value), shift);
  }

  /** Its keys and values, in order of key. */
  entries(): [number, Value][] {
    const entries: [number, Value][] = [];
    const visit = (node: Node | undefined, shift: number, first: number): void => {
      node?.forEach((child, at) => {
        if (child === undefined) return;
        if (shift === 0) entries.push([first + at, child as Value]);
        else visit(child as Node, shift - BITS, first + (at << shift));
      });
    };
    visit(this.#root, this.#shift, 0);
    return entries;
  }
}

function withValue(node: Node | undefined, shift: number, key: number, value: unknown): Node {
  const at = (key >>> shift) & MASK;
  const copy = node ? node.slice() : [];
  copy[at] = shift === 0 ? value : withValue(copy[at] as Node, shift - BITS, key, value);
  return copy;
}
