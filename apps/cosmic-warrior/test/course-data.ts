import { existsSync, readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../../../../shared/data/warrior/", import.meta.url));

/** The conformance cases are kept beside the repository, not in it. */
export const hasData = existsSync(root);

export const read = (path: string) => readFileSync(root + path, "utf8");

export const casesIn = (folder: string) => (hasData ? readdirSync(root + folder) : ["absent"]);
