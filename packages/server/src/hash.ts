import { createHash } from "node:crypto";

/** What is stored in place of a token. A token is long and random, so a quick hash is enough. */
export function hashOf(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 32);
}
