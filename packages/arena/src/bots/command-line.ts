import spawn from "cross-spawn";
import { split } from "shlex";
import which from "which";

const WINDOWS = process.platform === "win32";

/** A command's words, as a shell would split them. Nothing is expanded. */
export function splitCommand(command: string): string[] {
  try {
    // On Windows a backslash parts folders, and escapes only a quote.
    return split(WINDOWS ? command.replace(/\\(?!")/g, "\\\\") : command);
  } catch (cause) {
    throw new Error(`cannot run ${command}: a quote is not closed`, { cause });
  }
}

/** The path of Python 3, under any of the names that systems give it. */
export function findPython(): string | undefined {
  const paths = ["python3", "python", "py"].flatMap(
    (name) => which.sync(name, { nothrow: true }) ?? [],
  );
  // A name proves little: `python` may be Python 2, and Windows has stubs that only open its shop.
  const isPython3 = (path: string): boolean =>
    /^Python 3/.test(spawn.sync(path, ["--version"], { encoding: "utf8" }).stdout);
  return paths.find(isPython3) ?? paths[0];
}
