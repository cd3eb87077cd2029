import type { Stats } from "node:fs";
import { readlink, realpath, stat } from "node:fs/promises";
import { basename, dirname, isAbsolute, join, sep } from "node:path";

/** Where `/dev/stdout` and its like lead, on Linux and on macOS. */
const OWN_DESCRIPTOR = new RegExp(`^/(?:dev|proc/${process.pid}(?:/task/\\d+)?)/fd/(\\d+)$`);

/** What a path to be written stands for. */
export interface Destination {
  /** The path with every link followed, even a link to a file that does not exist yet. */
  readonly path: string;
  readonly existing: Stats | undefined;
  /** Set if the path names one of this process's open files, as `/dev/stdout` does. */
  readonly descriptor?: number;
}

/** @throws the system's error if the folder is missing, or the links go round in a loop. */
export async function destinationOf(given: string): Promise<Destination> {
  const existing = await stat(given).catch((error) => {
    if (error.code !== "ENOENT" && error.code !== "ENOTDIR") throw error;
    return undefined;
  });
  for (let next = given; ; ) {
    const path = join(await realpath(dirname(next)), basename(next));
    const descriptor = OWN_DESCRIPTOR.exec(path)?.[1];
    if (descriptor) return { path, existing, descriptor: Number(descriptor) };
    const link = await readlink(path).catch(() => undefined);
    if (link === undefined) return { path, existing };
    // Not `resolve`, which would cancel a ".." against a folder that may itself be a link.
    next = isAbsolute(link) ? link : dirname(path) + sep + link;
  }
}
