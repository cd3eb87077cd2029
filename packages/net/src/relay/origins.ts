import type { IncomingHttpHeaders } from "node:http";

const LOOPBACK = new Set(["localhost", "127.0.0.1", "[::1]"]);

/**
 * Makes the test of whether a page may use the relay. A program sends no origin, and always may.
 * With no list, a page must be on the visitor's own computer, or on the relay's host.
 * @throws RangeError if an entry is neither an origin nor `*`.
 */
export function originCheck(list?: readonly string[]): (headers: IncomingHttpHeaders) => boolean {
  const allowed = list && new Set(list.map(originOf));
  return ({ origin, host }) => {
    if (origin === undefined) return true;
    if (allowed) return allowed.has("*") || allowed.has(origin);
    const page = parse(origin)?.hostname;
    return !!page && (LOOPBACK.has(page) || page === parse(`http://${host}`)?.hostname);
  };
}

function originOf(entry: string): string {
  if (entry === "*") return entry;
  const url = parse(entry);
  if (url?.host) return `${url.protocol}//${url.host}`;
  throw new RangeError(`expected an origin such as https://example.com, or *, found "${entry}"`);
}

function parse(text: string): URL | undefined {
  return URL.canParse(text) ? new URL(text) : undefined;
}
