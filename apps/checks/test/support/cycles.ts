import { dirname, join } from "node:path/posix";
import ts from "typescript";

/** The files of its own package that a file loads, at once or later. Types alone load nothing. */
function loadedBy(path, text) {
  const { statements } = ts.createSourceFile(path, text, ts.ScriptTarget.Latest);
  const typesOnly = statements.filter((each) => each.importClause?.isTypeOnly || each.isTypeOnly);
  const isForTypes = ({ pos }) =>
    typesOnly.some((each) => each.pos <= pos && pos < each.end) ||
    /typeof import\($/.test(text.slice(0, pos));
  return ts
    .preProcessFile(text)
    .importedFiles.filter((each) => each.fileName.startsWith(".") && !isForTypes(each))
    .map(({ fileName }) => join(dirname(path), fileName));
}

/** Where two paths part: `a/b/c.ts` and `a/d.ts` give the siblings `a/b` and `a/d.ts`. */
function siblings(...paths) {
  const [from, to] = paths.map((path) => path.split("/"));
  const depth = from.findIndex((name, at) => name !== to[at]) + 1;
  return [from, to].map((names) => names.slice(0, depth).join("/"));
}

/**
 * Finds the files and folders that import their siblings in a circle. A folder imports whatever any
 * file inside it does. Each circle is given as the imports that make it.
 * @param sources Text, by path.
 */
export function importCycles(sources) {
  const graph = new Map();
  for (const [path, text] of Object.entries(sources)) {
    for (const loaded of loadedBy(path, text)) {
      const [from, to] = siblings(path, loaded);
      graph.set(from, (graph.get(from) ?? new Map()).set(to, `${path} imports ${loaded}`));
    }
  }
  const cycles = [];
  const cleared = new Set();
  function visit(node, trail, imports) {
    if (trail.includes(node)) return cycles.push(imports.slice(trail.indexOf(node)));
    if (cleared.has(node)) return;
    for (const [next, how] of graph.get(node) ?? [])
      visit(next, [...trail, node], [...imports, how]);
    cleared.add(node);
  }
  for (const node of graph.keys()) visit(node, [], []);
  return cycles;
}
