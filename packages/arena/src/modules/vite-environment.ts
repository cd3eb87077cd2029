import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { readTextFile } from "@cosmic/state/node";
import { DevEnvironment, type InlineConfig, type Plugin, resolveConfig } from "vite";
import { messageOf, plain } from "../words.ts";
import type { Project } from "./compilation.ts";
import { isFile, isModulePath } from "./paths.ts";

const CONFIG_FILES = ["vite", "vitest"].flatMap((tool) =>
  ["js", "mjs", "ts", "cjs", "mts", "cts"].map((extension) => `${tool}.config.${extension}`),
);

/** Vite's transforms for a project, with no server and no watcher. */
export async function viteEnvironment(project: Project): Promise<DevEnvironment> {
  const configFile = CONFIG_FILES.map((name) => join(project.root, name)).find(isFile);
  if (!configFile) return start(project, false);
  return start(project, configFile).catch((error) => {
    // Rules seldom need what a page's plugins do, so a plugin that is missing need not stop them.
    process.stderr.write(`warning: going on without ${configFile}: ${plain(messageOf(error))}\n`);
    return start(project, false);
  });
}

async function start(project: Project, configFile: string | false): Promise<DevEnvironment> {
  const config: InlineConfig = {
    root: project.root,
    configFile,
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
      if (!isFile(file)) return undefined;
      const flags = new URLSearchParams(query);
      if (flags.has("raw") || flags.has("inline")) return undefined;
      if (flags.has("url") || this.environment.config.assetsInclude(file)) {
        const code = `export default ${JSON.stringify(pathToFileURL(file).href)}`;
        return { code, moduleType: "js" };
      }
      return isModulePath(file) || file.endsWith(".json") ? readTextFile(file) : undefined;
    },
  };
}
