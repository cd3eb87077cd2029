import { createRequire, isBuiltin, Module } from "node:module";
import {
  createDefaultImportMeta,
  createNodeImportMeta,
  ESModulesEvaluator,
  type FetchResult,
  ModuleRunner,
  type ModuleRunnerContext,
  ssrImportMetaKey,
  ssrModuleExportsKey,
} from "vite/module-runner";
import { compile, type Project } from "./compiler.ts";

/** Modules by name, or the exports of one. */
export type Modules = Readonly<Record<string, unknown>>;

const provided = new Map<string, unknown>();

// CommonJS is run by Node, and must be handed the same modules.
const nodeRequire = Module.prototype.require;
Module.prototype.require = function (this: Module, name: string) {
  return provided.get(name) ?? nodeRequire.call(this, name);
};

/** Vite's runner for a project. It runs each module once. */
export function runnerFor(project: Project, modules: Modules): ModuleRunner {
  for (const [name, module] of Object.entries(modules)) provided.set(name, module);
  const fetch = async (url: string, importer?: string): Promise<FetchResult> => {
    const name = url.replace(/^\/@id\//, "");
    if (provided.has(name) || isBuiltin(name)) return { externalize: name, type: "builtin" };
    return compile({ project, url, importer });
  };
  const invoke = async (payload: object): Promise<{ result: unknown }> => {
    const { name, data } = Object(payload).data;
    return { result: name === "fetchModule" ? await fetch(data[0], data[1]) : [] };
  };
  return new ModuleRunner(
    {
      hmr: false,
      sourcemapInterceptor: false,
      // Node's `resolve` starts a thread, so it is made only for a module that calls it.
      createImportMeta: (file) => ({
        ...createDefaultImportMeta(file),
        resolve: (name: string) => createNodeImportMeta(file).resolve(name),
      }),
      transport: { invoke },
    },
    new Evaluator(),
  );
}

/** As under vitest, a module may use CommonJS's names, or declare its own. */
class Evaluator extends ESModulesEvaluator {
  override async runInlinedModule(context: ModuleRunnerContext, code: string): Promise<void> {
    const meta = context[ssrImportMetaKey];
    const exports = {};
    const module = { exports };
    const require = createRequire(meta.url);
    const scope = { module, exports, require, __filename: meta.filename, __dirname: meta.dirname };
    const finish = (): void => {
      const named = context[ssrModuleExportsKey];
      const isUsed = module.exports !== exports || Object.keys(exports).length > 0;
      if (isUsed && Object.keys(named).length === 0)
        Object.assign(named, namespaceOf(module.exports));
    };
    Object.assign(meta, { scope, finish });
    const declarations = `const { ${Object.keys(scope)} } = ${ssrImportMetaKey}.scope;`;
    const body = `await (async () => {${code}\n})();`;
    await super.runInlinedModule(context, `${declarations} ${body} ${ssrImportMetaKey}.finish();`);
  }

  override async runExternalModule(name: string): Promise<unknown> {
    return provided.get(name) ?? namespaceOf(createRequire(import.meta.url)(name));
  }
}

/** CommonJS exports as a bundler shows them: each by its name, and the whole as the default. */
function namespaceOf(exports: unknown): Modules {
  const members = Object(exports);
  if (members.__esModule) return members;
  return new Proxy(
    { ...members, default: exports },
    { get: (named, key) => (key in named ? named[key] : members[key]) },
  );
}
