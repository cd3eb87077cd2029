import type { Shape } from "../scene/drawing.ts";
import type { Span, Text, TextStyle } from "./text.ts";

/** How some words of a {@link richText} differ from the rest. */
export type SpanStyle = Pick<TextStyle, "fill" | "bold">;

/** A part of a {@link richText}: plain words, words with a look of their own, or an icon. */
export type RichPart = string | number | (SpanStyle & { readonly words: string | number }) | Shape;

/** Unicode's sign for an object within text. */
export const ICON = "\ufffc";

/**
 * One text in which words may be coloured or bold, or be icons. It wraps and is revealed like any
 * other, and an icon counts as one character.
 * @example richText(["It costs ", { words: 30, fill: "gold", bold: true }, sprite(coin)], { width: 200 })
 */
export function richText(parts: readonly RichPart[], style: TextStyle = {}): Text {
  let text = "";
  const spans = parts.map((part): Span => {
    if (typeof part === "object" && "type" in part) {
      text += ICON;
      return { end: text.length, icon: part };
    }
    const { words, ...look } = typeof part === "object" ? part : { words: part };
    text += words;
    return { ...look, end: text.length };
  });
  return { type: "text", text, style, spans };
}

/**
 * The parts of a {@link richText}, from words with tags, as a writer or a translator would give
 * them. `<b>` is bold, and `tags` names other looks and the icons. Any other tag stays as text.
 * @example markup("Take the <gold>old key</gold> <key>", { gold: { fill: "gold" }, key: sprite(key) })
 */
export function markup(
  words: string,
  tags: Readonly<Record<string, SpanStyle | Shape>> = {},
): RichPart[] {
  const known = new Map(Object.entries<SpanStyle | Shape>({ b: { bold: true }, ...tags }));
  const open: { name: string; look: SpanStyle }[] = [];
  const parts: RichPart[] = [];
  for (const [token, slash, name = ""] of words.matchAll(/<(\/?)([\w-]+) ?\/?>|<|[^<]+/g)) {
    const tag = known.get(name);
    const look = open.at(-1)?.look;
    if (!tag) parts.push({ ...look, words: token });
    else if ("type" in tag) parts.push(...(slash ? [] : [tag]));
    else if (!slash) open.push({ name, look: { ...look, ...tag } });
    else if (open.at(-1)?.name === name) open.pop();
  }
  return parts;
}
