import { randomUUID } from "node:crypto";
import { type Stats, writeFileSync } from "node:fs";
import { access, constants, unlink, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { type Destination, destinationOf } from "./destination.ts";
import { fileError } from "./file-error.ts";

const ANY_WRITE_BIT = 0o222;

/**
 * Writes a file atomically: a failure or a crash leaves what was there before whole. A read-only
 * file is not replaced. A pipe, a device or `/dev/stdout` is added to.
 * @throws {@link StateError}, with the system's error as its `cause`.
 */
export async function writeTextFile(path: string, contents: string): Promise<void> {
  try {
    const destination = await destinationOf(path);
    await checkPermission(destination);
    if (isReplaced(destination)) await writeFileAtomic(destination.path, contents);
    else await append(destination, contents);
  } catch (cause) {
    throw fileError("write", path, cause);
  }
}

/**
 * Finds out, before the work of making its text, whether {@link writeTextFile} could write a file.
 * @returns The path that would be written, with every link followed.
 * @throws {@link StateError} with the reason, if it could not.
 */
export async function checkWritable(path: string): Promise<string> {
  try {
    const destination = await destinationOf(path).catch((cause) => {
      throw cause.code === "ENOENT" ? new Error("no such folder", { cause }) : cause;
    });
    if (destination.existing?.isDirectory()) throw new Error("it is a folder");
    if (path === "" || path.endsWith("/")) throw new Error("expected the name of a file");
    await checkPermission(destination);
    if (isReplaced(destination)) await checkFolder(dirname(destination.path));
    return destination.path;
  } catch (cause) {
    throw fileError("write", path, cause);
  }
}

/** Renaming over a pipe or a device would destroy it, and over a redirected log, its lines. */
function isReplaced({ existing, descriptor }: Destination): boolean {
  return descriptor === undefined && (existing?.isFile() ?? true);
}

/** A rename asks only the folder's permission, so the file's own is asked here. */
async function checkPermission({ path, existing, descriptor }: Destination): Promise<void> {
  if (descriptor !== undefined && !existing) throw new Error("it is not open");
  if (descriptor !== undefined || !existing) return;
  if (isMarkedReadOnly(existing)) throw new Error("it is read-only");
  await access(path, constants.W_OK);
}

/** The system would let an administrator write such a file, but its owner's wish is plain. */
function isMarkedReadOnly({ mode }: Stats): boolean {
  return (mode & ANY_WRITE_BIT) === 0;
}

/** An atomic write makes a new file beside the old. Only trying shows that it can. */
async function checkFolder(folder: string): Promise<void> {
  const probe = join(folder, `.${randomUUID()}`);
  await writeFile(probe, "", { flag: "wx" }).catch((cause) => {
    throw cause.code === "EACCES" ? new Error("its folder is read-only", { cause }) : cause;
  });
  await unlink(probe);
}

async function append({ path, existing, descriptor }: Destination, text: string): Promise<void> {
  if (descriptor === 1 || descriptor === 2) {
    // Node's own stream keeps the text in order with all else that is printed.
    const stream = descriptor === 1 ? process.stdout : process.stderr;
    const error = await new Promise((written) => stream.write(text, written));
    if (error) throw error;
  } else if (descriptor !== undefined && existing?.isFile()) {
    writeFileSync(descriptor, text);
  } else {
    await writeFile(path, text);
  }
}
