import type { Rectangle } from "../support/rectangle.ts";

/** Attribute values by name. Those that are `undefined` are left out. */
export type Attributes = Record<string, string | number | undefined>;

/** Characters that XML 1.0 cannot hold, even as references. */
const ILLEGAL = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/** Makes any text safe between tags and within quotes. */
export function escapeXml(text: string): string {
  return text.replace(ILLEGAL, "").replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** A number with no more digits than a picture can show. */
export function short(value: number): string {
  return String(Number.isFinite(value) ? Number(value.toFixed(3)) : 0);
}

/** A number with enough digits that edges which meet still do, many tiles from the origin. */
export function exact(value: number): string {
  return String(Number.isFinite(value) ? Number(value.toFixed(8)) : 0);
}

/** A rectangle as a `viewBox` attribute. */
export function viewBoxOf({ x, y, width, height }: Rectangle): string {
  return [x, y, width, height].map(short).join(" ");
}

/** An element. Its attributes are escaped here, but `content` is markup. */
export function element(name: string, attributes: Attributes, content?: string): string {
  let tag = name;
  for (const [key, value] of Object.entries(attributes)) {
    if (value === undefined) continue;
    tag += ` ${key}="${typeof value === "number" ? short(value) : escapeXml(value)}"`;
  }
  return content === undefined ? `<${tag}/>` : `<${tag}>${content}</${name}>`;
}
