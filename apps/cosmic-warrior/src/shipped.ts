import { fileURLToPath } from "node:url";

/** The path of a program that this package starts. It is the same from src/ and from dist/. */
export function shipped(path: "dist/bot-host.js" | "python/adapter.py"): string {
  return fileURLToPath(new URL(`../${path}`, import.meta.url));
}
