import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { stripVTControlCharacters } from "node:util";
import { messageOf } from "@cosmic/core/internal";
import { readTextFile } from "@cosmic/state/node";
import { DevEnvironment, type InlineConfig, type Plugin, parseSync, resolveConfig } from "vite";
import type { FetchResult } from "vite/module-runner";
import type { CompileRequest, Project } from "./compiler.ts";
import { isFile, isModulePath, packageFolderOf } from "./paths.ts";

/** Vite does not list what CommonJS requires. */
const REQUIRE = /\brequire\(\s*(["'`])(\..*?)\1\s*\)/g;

export const environments: Map<string, Promise<DevEnvironment>> = new Map();

/** Compiles a module for Vite's runner. Vite has no use for CommonJS, and leaves it to Node. */
export async function compile({ project, url, importer }: CompileRequest): Promise<FetchResult> {
  const environment = await environmentOf(project);
  const id = await resolve(environment, url, importer);
  if (id === undefined) throw new Error(`Cannot find module '${url}' in ${importer}`);
  const isSource = isModulePath(id) && isFile(id);
  if (isSource && (await isCommonJs(id))) return { externalize: id, type: "builtin" };
  const module = await environment.fetchModule(isSource ? `/@fs/${id}` : url).catch((cause) => {
    throw new Error(summaryOf(cause, id), { cause });
  });
  // Many runners share this compiler, so "new to the compiler" must not make one run it again.
  return { ...module, invalidate: false } as FetchResult;
}

/** A module's file and all that it imports, found without running any of them. */
export async function importedFiles(project: Project, file: string): Promise<string[]> {
  const environment = await environmentOf(project);
  const ids = new Set([file]);
  for (const id of ids) {
    if (id.includes("/node_modules/") && id !== file) continue;
    // A module that does not compile is reported when it is loaded.
    const result = await environment.transformRequest(id).catch(() => null);
    const required = [...(result?.code ?? "").matchAll(REQUIRE)].map(([, , url]) => url ?? "");
    for (const url of [...(result?.deps ?? []), ...(result?.dynamicDeps ?? []), ...required]) {
      ids.add((await resolve(environment, url, id)) ?? file);
    }
  }
  return [...new Set([...ids].map((id) => id.replace(/\?.*/, "")))].filter(isFile);
}

function environmentOf(project: Project): Promise<DevEnvironment> {
  const key = JSON.stringify(project);
  const environment = environments.get(key) ?? start(project);
  environments.set(key, environment);
  return environment;
}

/** Vite's transforms for a project, with no server and no watcher. */
async function start(project: Project): Promise<DevEnvironment> {
  const config: InlineConfig = {
    root: project.root,
    logLevel: "silent",
    resolve: { tsconfigPaths: true },
    oxc: { decorator: { legacy: true } },
    server: {
      ws: false,
      watch: null,
      preTransformRequests: false,
      perEnvironmentStartEndDuringDev: true,
    },
    ssr: {
      // Under Node, a package that stands on core would find a second copy of it.
      noExternal: true,
      resolve: { conditions: ["node", "development"], mainFields: ["main", "module"] },
    },
    plugins: [headless(project)],
  };
  const { NODE_ENV } = process.env;
  const resolved = await resolveConfig(config, "serve").finally(() => {
    // Vite sets this for the whole process, from which every bot would inherit it.
    if (NODE_ENV === undefined) delete process.env.NODE_ENV;
  });
  const environment = new DevEnvironment("ssr", resolved, { hot: false });
  await environment.init();
  await environment.pluginContainer.buildStart();
  return environment;
}

/** What differs from a page: some imports are handed in, and no server holds the assets. */
function headless({ provided }: Project): Plugin {
  return {
    name: "cosmic:headless",
    enforce: "pre",
    resolveId: (id) => (provided.includes(id) ? { id, external: true } : undefined),
    load(id) {
      const [file = "", query] = id.split("?");
      const flags = new URLSearchParams(query);
      if (!isFile(file) || flags.has("raw") || flags.has("inline")) return undefined;
      if (flags.has("url") || this.environment.config.assetsInclude(file)) {
        const code = `export default ${JSON.stringify(pathToFileURL(file).href)}`;
        return { code, moduleType: "js" };
      }
      return isModulePath(file) || file.endsWith(".json") ? readTextFile(file) : undefined;
    },
  };
}

async function resolve(
  environment: DevEnvironment,
  url: string,
  importer: string | undefined,
): Promise<string | undefined> {
  // Vite writes a plugin's virtual module in this form, and has resolved it already.
  if (url.startsWith("/@id/")) return url;
  return (await environment.pluginContainer.resolveId(url, importer))?.id;
}

/** Node's own rule: by the extension, then the package's `type`, and then the parser. */
async function isCommonJs(file: string): Promise<boolean> {
  if (!file.endsWith(".js")) return file.endsWith(".cjs");
  const manifest = join(packageFolderOf(file), "package.json");
  if (isFile(manifest) && JSON.parse(await readTextFile(manifest)).type === "module") return false;
  const { errors, module } = parseSync(file, await readTextFile(file), { sourceType: "commonjs" });
  // Vite says where a syntax error is, and Node's message does not.
  return errors.length === 0 && !module.hasModuleSyntax;
}

/** A compiler's report, without the drawing of the source that follows it. */
function summaryOf(error: unknown, id: string): string {
  const report = stripVTControlCharacters(messageOf(error));
  const [, reason, place] = /\[[A-Z_]+\] (?:Error: )?(.*)\n\s*╭─\[ ?(.*?) ?\]/.exec(report) ?? [];
  return reason ? `${reason} in ${place}` : `${report} in ${id}`;
}
