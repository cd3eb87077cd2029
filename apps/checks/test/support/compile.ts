import { join } from "node:path";
import ts from "typescript";
import { ROOT, read } from "./workspace.ts";

/**
 * Type-checks some files, though not what they import, and gives each error as `path:line: message`.
 * @param sources By path from the root: the text, or `null` to read it from disk.
 */
export function typeErrors(sources, overrides = {}) {
  const json = { ...JSON.parse(read("tsconfig.base.json")).compilerOptions, ...overrides };
  const { options } = ts.convertCompilerOptionsFromJson(json, ROOT);
  const texts = new Map(Object.entries(sources).map(([path, text]) => [join(ROOT, path), text]));
  const disk = ts.createCompilerHost(options);
  const { readFile, fileExists } = disk;
  disk.readFile = (path) => texts.get(path) ?? readFile(path);
  disk.fileExists = (path) => texts.has(path) || fileExists(path);
  disk.directoryExists = (path) =>
    ts.sys.directoryExists(path) || [...texts.keys()].some((file) => file.startsWith(`${path}/`));
  disk.jsDocParsingMode = ts.JSDocParsingMode.ParseForTypeErrors;
  disk.getCurrentDirectory = () => ROOT;
  const program = ts.createProgram([...texts.keys()], options, disk);
  return [...texts.keys()]
    .flatMap((path) => ts.getPreEmitDiagnostics(program, program.getSourceFile(path)))
    .map(({ file, start, messageText }) => {
      const place = file
        ? `${file.fileName.slice(ROOT.length + 1)}:${file.getLineAndCharacterOfPosition(start).line + 1}: `
        : "";
      return place + ts.flattenDiagnosticMessageText(messageText, " ");
    });
}
