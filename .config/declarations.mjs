// Writes the `types/` of every package that publishes that folder. One program holds them all, so
// each file is read once. `pnpm typecheck` checks them, each with its own settings.
import { readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, relative } from "node:path";

// An `import` would first scan all nine megabytes for the names that it exports.
const ts = createRequire(import.meta.url)("typescript");

const folders = ts.sys
  .readDirectory(".", [".json"], [], ["packages/*/package.json", "apps/*/package.json"])
  .filter((path) => JSON.parse(readFileSync(path, "utf8")).files?.includes("types"))
  .map(dirname);

const { options, fileNames } = ts.parseJsonConfigFileContent(
  {
    extends: "./tsconfig.base.json",
    compilerOptions: {
      lib: ["ES2023", "DOM", "DOM.Iterable"],
      types: ["node"],
      noCheck: true,
      noEmit: false,
      declaration: true,
      emitDeclarationOnly: true,
    },
    include: folders.map((folder) => `${folder}/src`),
  },
  ts.sys,
  process.cwd(),
);
const host = ts.createCompilerHost(options);
host.jsDocParsingMode = ts.JSDocParsingMode.ParseNone;
const program = ts.createProgram(fileNames, options, host);
const write = (path, text) => ts.sys.writeFile(relative(".", path).replace("src", "types"), text);

for (const folder of folders) rmSync(`${folder}/types`, { recursive: true, force: true });
const errors = fileNames.flatMap(
  (path) => program.emit(program.getSourceFile(path), write).diagnostics,
);
if (errors.length > 0) {
  console.error(ts.formatDiagnostics(errors, host));
  process.exitCode = 1;
}
