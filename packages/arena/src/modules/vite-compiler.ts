import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { readTextFile } from "@cosmic/state/node";
import { type DevEnvironment, parseSync } from "vite";
import { messageOf } from "../words.ts";
import type { Compiled, CompileRequest, Project } from "./compilation.ts";
import { isFile, isModulePath, packageFolderOf } from "./paths.ts";
import { viteEnvironment } from "./vite-environment.ts";

/** Vite does not list what CommonJS requires. */
const REQUIRE = /\brequire\(\s*(["'`])(\..*?)\1\s*\)/g;

const environments = new Map<string, Promise<DevEnvironment>>();

function environmentOf(project: Project): Promise<DevEnvironment> {
  const key = JSON.stringify(project);
  const environment = environments.get(key) ?? viteEnvironment(project);
  environments.set(key, environment);
  return environment;
}

/** Compiles a module in this thread. */
export async function compile(request: CompileRequest): Promise<Compiled> {
  const { project, url, importer, allowNative } = request;
  const environment = await environmentOf(project);
  const id = await resolve(environment, url, importer);
  if (id === undefined) throw new Error(`Cannot find module '${url}' in ${importer}`);
  const isSource = isModulePath(id) && isFile(id);
  if (isSource && allowNative && (await isIndependentPackage(id))) return { by: "node", file: id };
  if (isSource && (await isCommonJs(id))) return { by: "jiti", file: id };
  try {
    return { by: "vite", module: await environment.fetchModule(isSource ? `/@fs/${id}` : url) };
  } catch (cause) {
    // Vite refuses every module under a broken tsconfig.json, which jiti does not read.
    if (isSource && /tsconfig/i.test(messageOf(cause))) return { by: "jiti", file: id };
    throw new Error(summaryOf(cause, id), { cause });
  }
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

async function resolve(
  environment: DevEnvironment,
  url: string,
  importer: string | undefined,
): Promise<string | undefined> {
  // Vite writes a plugin's virtual module in this form, and has resolved it already.
  if (url.startsWith("/@id/")) return url;
  return (await environment.pluginContainer.resolveId(url, importer))?.id;
}

/** A package that uses Cosmic, as `@cosmic/tiles` does, would find a second core under Node. */
async function isIndependentPackage(file: string): Promise<boolean> {
  const folder = /^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file)?.[0];
  if (!folder) return false;
  const manifests = [folder, packageFolderOf(file)].map((path) => join(path, "package.json"));
  const manifest = manifests.find(isFile);
  return !!manifest && !(await readTextFile(manifest)).includes('"@cosmic/');
}

async function isCommonJs(file: string): Promise<boolean> {
  if (/\.c[jt]s$/i.test(file)) return true;
  const source = await readTextFile(file);
  if (!/\bmodule\.exports\b|\bexports\s*[.[,]|\bexport\s*=|=\s*require\(/.test(source))
    return false;
  return parseSync(file, source).module.staticExports.length === 0;
}

/** A compiler's report, without the drawing of the source that follows it. */
function summaryOf(error: unknown, id: string): string {
  const report = stripVTControlCharacters(messageOf(error));
  const [, reason, place] = /\[[A-Z_]+\] (?:Error: )?(.*)\n\s*╭─\[ ?(.*?) ?\]/.exec(report) ?? [];
  return reason ? `${reason} in ${place}` : `${report} in ${id}`;
}
