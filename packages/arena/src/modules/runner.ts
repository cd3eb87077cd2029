import { createRequire, isBuiltin } from "node:module";
import { pathToFileURL } from "node:url";
import type { Jiti } from "jiti";
import {
  createDefaultImportMeta,
  ESModulesEvaluator,
  type FetchResult,
  ModuleRunner,
  type ModuleRunnerContext,
  type ModuleRunnerImportMeta,
  ssrImportMetaKey,
} from "vite/module-runner";
import type { Project } from "./compilation.ts";
import { compile } from "./compiler.ts";

/** Modules by name. */
export type Modules = Readonly<Record<string, unknown>>;

/** As under vitest, an ES module may use these names from CommonJS, or declare its own. */
const COMMON_JS_SCOPE = `const { require, filename: __filename, dirname: __dirname } = ${ssrImportMetaKey};`;

/** Runs a project's modules, each once. */
export class Runner extends ESModulesEvaluator {
  readonly #project: Project;
  readonly #provided: Modules;
  /** The modules that Vite's runner is handed ready-made, by name or by file. */
  readonly #externals: Map<string, unknown>;
  readonly #runner: ModuleRunner;

  constructor(project: Project, provided: Modules) {
    super();
    this.#project = project;
    this.#provided = provided;
    this.#externals = new Map(Object.entries(provided));
    const options = {
      hmr: false,
      sourcemapInterceptor: false,
      createImportMeta: (file: string) => this.#importMeta(file),
      transport: {
        invoke: async (payload: object) => {
          const { name, data } = Object(payload).data;
          return { result: name === "fetchModule" ? await this.#fetch(data[0], data[1]) : [] };
        },
      },
    } as const;
    this.#runner = new ModuleRunner(options, this);
  }

  import(file: string): Promise<Modules> {
    return this.#runner.import(file);
  }

  override runInlinedModule(context: ModuleRunnerContext, code: string): Promise<unknown> {
    return super.runInlinedModule(context, `${COMMON_JS_SCOPE} {${code}\n}`);
  }

  override async runExternalModule(name: string): Promise<unknown> {
    return this.#externals.get(name) ?? import(name);
  }

  async #fetch(url: string, importer?: string, allowNative = true): Promise<FetchResult> {
    const name = url.replace(/^\/@id\//, "");
    if (Object.hasOwn(this.#provided, name) || isBuiltin(name)) return external(name);
    const compiled = await compile({ project: this.#project, url, importer, allowNative });
    // Another runner may have been the first to ask for it, so this one keeps its own count.
    if (compiled.by === "vite") return { ...compiled.module, invalidate: false } as FetchResult;
    const { by, file } = compiled;
    if (!this.#externals.has(file)) {
      const exports = by === "jiti" ? this.#jiti(file)(file) : await importNatively(file);
      // Some packages load only under a bundler: they import CSS, or leave out extensions.
      if (exports === undefined && by === "node") return this.#fetch(url, importer, false);
      this.#externals.set(file, by === "jiti" ? namespaceOf(exports) : exports);
    }
    return external(file);
  }

  #importMeta(file: string): ModuleRunnerImportMeta {
    let env = {};
    return Object.defineProperties(createDefaultImportMeta(file), {
      require: { value: (id: string) => this.#jiti(file)(id) },
      resolve: { value: (id: string) => this.#jiti(file).esmResolve(id) },
      env: { get: () => env, set: (vite) => (env = { ...process.env, ...vite }) },
    });
  }

  /** Vite runs only ES modules. jiti runs CommonJS, in TypeScript too, with the same imports. */
  #jiti(file: string): Jiti {
    const { createJiti }: typeof import("jiti") = createRequire(import.meta.url)("jiti");
    return createJiti(file, { interopDefault: false, virtualModules: this.#provided });
  }
}

function external(name: string): FetchResult {
  return { externalize: name, type: "builtin" };
}

async function importNatively(file: string): Promise<Modules | undefined> {
  const namespace = await import(pathToFileURL(file).href).catch(() => undefined);
  const commonJs = namespace && createRequire(import.meta.url).cache[file];
  return commonJs && commonJs.exports !== namespace ? namespaceOf(commonJs.exports) : namespace;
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
