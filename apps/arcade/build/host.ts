import type { Server } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Game } from "@cosmic/core";
import type { RunningHost } from "@cosmic/server";
import { build, type Plugin, type PreviewServer, type ViteDevServer } from "vite";

const MODULES = join(import.meta.dirname, "../node_modules");
const BUNDLE = join(MODULES, ".cosmic-host");
const DATA = join(MODULES, ".cosmic-data");

/** Hosts some games on Vite's own server, so that their boards and matches work with no set-up. */
export function host(conditions: string[]): Plugin {
  let hosts: Promise<RunningHost[]> = Promise.resolve([]);
  // The pages do not wait for this, since it takes a second or two.
  const attach = ({ httpServer, config }: ViteDevServer | PreviewServer): void => {
    if (!httpServer) return;
    hosts = hostGames(httpServer as Server, conditions).catch((error) => {
      config.logger.error(`The arcade has no leaderboards: ${error.message}`);
      return [];
    });
  };
  return {
    name: "host",
    configureServer: attach,
    configurePreviewServer: attach,
    async closeBundle() {
      await Promise.all((await hosts).map((each) => each.close()));
    },
  };
}

async function hostGames(server: Server, conditions: string[]): Promise<RunningHost[]> {
  await bundle(conditions);
  const urlOf = (name: string): string => pathToFileURL(join(BUNDLE, `${name}.js`)).href;
  const { attachHost }: typeof import("@cosmic/server") = await import(urlOf("server"));
  const url = urlOf("games");
  return Promise.all(
    Object.values<Game>(await import(url)).map(({ name }) =>
      attachHost(server, { game: { url, name }, path: `/host/${name}/`, data: DATA }),
    ),
  );
}

/** `npm start` builds no packages, and Node cannot import their TypeScript. */
async function bundle(conditions: string[]): Promise<void> {
  const source = join(MODULES, "@cosmic/server/src");
  const input = {
    server: join(source, "index.ts"),
    worker: join(source, "threads/worker.ts"),
    games: join(import.meta.dirname, "hosted-games.ts"),
  };
  await build({
    configFile: false,
    root: import.meta.dirname,
    logLevel: "error",
    ssr: { noExternal: true, external: ["libsql", "pg", "vite"], resolve: { conditions } },
    build: {
      ssr: true,
      outDir: BUNDLE,
      emptyOutDir: false,
      rollupOptions: {
        input,
        output: { entryFileNames: "[name].js", chunkFileNames: "[name]-[hash].js" },
      },
    },
  });
}
