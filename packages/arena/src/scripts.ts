import { fileURLToPath } from "node:url";

/** The path of a script that this package starts. It is the same from src/ and from dist/. */
export function script(name: "worker" | "module-host"): string {
  return fileURLToPath(new URL(`../dist/${name}.js`, import.meta.url));
}
