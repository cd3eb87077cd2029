import { stat } from "node:fs/promises";
import { checkWritable } from "@cosmic/state/node/internal";
import { type FileKind, PROTECTED, recognize } from "./kinds.ts";

/** Paths by what they hold. An option that was not given may be passed as it is. */
export type Files = {
  readonly [Kind in FileKind]?: string | undefined | readonly (string | undefined)[];
};

interface Use {
  readonly kind: FileKind;
  readonly path: string;
}

/**
 * Refuses, before a command does any work, an output that could not be written or would do harm:
 * one that is another output, or a file that is read as something else, or plainly a file of
 * another kind. Whatever a `module` imports is read too.
 * @example await guardFiles({ reads: { save: load }, writes: { save, replay: record } });
 */
export async function guardFiles(files: {
  readonly reads: Files | readonly Files[];
  readonly writes: Files;
}): Promise<void> {
  const replaced = await checkOutputs(usesOf(files.writes));
  if (replaced.size === 0) return;
  for (const input of await withImports([files.reads].flat().flatMap(usesOf))) {
    const output = replaced.get((await identityOf(input.path)) ?? "");
    if (output && output.kind !== input.kind) {
      const alias = input.path === output.path ? "" : ` (${input.path})`;
      throw refusal(output, `it is being read as a ${input.kind}${alias}`);
    }
  }
  for (const output of replaced.values()) {
    const kind = await recognize(output.path);
    if (kind && kind !== output.kind && PROTECTED.has(kind)) {
      throw refusal(output, `it holds a ${kind}; choose another name, or delete it first`);
    }
  }
}

/** Gives the outputs that exist already, by their identities. */
async function checkOutputs(outputs: readonly Use[]): Promise<Map<string, Use>> {
  const taken = new Set<string>();
  const replaced = new Map<string, Use>();
  for (const output of outputs) {
    const destination = await checkWritable(output.path);
    const identity = await identityOf(output.path);
    const key = identity ?? foldCase(destination);
    if (taken.has(key)) throw new Error(`${output.path} is given for two outputs`);
    taken.add(key);
    if (identity) replaced.set(identity, output);
  }
  return replaced;
}

function usesOf(files: Files): Use[] {
  return (Object.keys(files) as FileKind[]).flatMap((kind) =>
    [files[kind]].flat().flatMap((path) => (path === undefined ? [] : { kind, path })),
  );
}

async function withImports(inputs: readonly Use[]): Promise<Use[]> {
  const all = [...inputs];
  for (const { path } of inputs.filter(({ kind }) => kind === "module")) {
    const { importedFiles } = await import("@cosmic/arena");
    for (const file of await importedFiles(path)) all.push({ kind: "module", path: file });
  }
  return all;
}

/** The same for every name and link of one regular file. Pipes and devices hold nothing to lose. */
async function identityOf(path: string): Promise<string | undefined> {
  const stats = await stat(path, { bigint: true }).catch(() => undefined);
  return stats?.isFile() ? `${stats.dev}:${stats.ino}` : undefined;
}

/** On macOS and Windows, two new names that differ only in letter case are usually one file. */
function foldCase(path: string): string {
  return process.platform === "linux" ? path : path.toLowerCase();
}

function refusal({ kind, path }: Use, reason: string): Error {
  return new Error(`will not write a ${kind} over ${path}: ${reason}`);
}
