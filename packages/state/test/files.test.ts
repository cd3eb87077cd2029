import { execFileSync } from "node:child_process";
import {
  chmod,
  lstat,
  mkdtemp,
  readdir,
  readFile,
  rm,
  stat,
  symlink,
  writeFile,
} from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readTextFile, writeTextFile } from "@cosmic/state/node";
import { beforeEach, expect, test } from "vitest";

let folder;
let path;
beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), "cosmic-files-"));
  path = join(folder, "save.json");
  return () => rm(folder, { recursive: true });
});

test("a file is replaced whole, keeping its permissions and leaving nothing beside it", async () => {
  await writeFile(path, "old");
  await chmod(path, 0o640);
  const before = await stat(path);
  await writeTextFile(path, "new é");
  const after = await stat(path);
  expect(await readTextFile(path)).toBe("new é");
  expect(after.ino).not.toBe(before.ino);
  expect(after.mode).toBe(before.mode);
  expect(await readdir(folder)).toEqual(["save.json"]);
});

test("a link stays a link", async () => {
  await writeFile(path, "old");
  await symlink(path, join(folder, "link"));
  await writeTextFile(join(folder, "link"), "new");
  expect((await lstat(join(folder, "link"))).isSymbolicLink()).toBe(true);
  expect(await readFile(path, "utf8")).toBe("new");
});

test("failures name the file and the cause", async () => {
  await expect(readTextFile(path)).rejects.toThrow(
    `cannot read ${path}: no such file or directory`,
  );
  await expect(writeTextFile(folder, "x")).rejects.toThrow(
    `cannot write ${folder}: illegal operation on a directory`,
  );
  await expect(writeTextFile(join(path, "deeper"), "x")).rejects.toThrow(
    "no such file or directory",
  );
});

test("a file past the limit is refused, and one just at it is read", async () => {
  await writeFile(path, "x".repeat(1000));
  expect(await readTextFile(path, 1000)).toHaveLength(1000);
  await expect(readTextFile(path, 999)).rejects.toThrow("larger than the limit");
});

test("a pipe is written through, and is held to the limit when read", async () => {
  execFileSync("mkfifo", [path]);
  const [text] = await Promise.all([readTextFile(path), writeTextFile(path, "hello")]);
  expect(text).toBe("hello");
  const writing = writeTextFile(path, "too long");
  await expect(readTextFile(path, 4)).rejects.toThrow("larger than the limit");
  await writing;
});
