import type { Server } from "node:http";
import { attachHost, type RunningHost } from "@cosmic/server";
import { defineConfig, type Plugin, type PreviewServer, type ViteDevServer } from "vite";

/** Hosts the game on Vite's own server, so that two windows can play with no set-up. */
function hostGame(): Plugin {
  let host: Promise<RunningHost | undefined> = Promise.resolve(undefined);
  const restart = async ({ httpServer, config }: ViteDevServer | PreviewServer) => {
    const game = `${config.root}/src/game.ts`;
    const data = `${config.root}/node_modules/.cosmic-data`;
    host = host
      .then((old) => old?.close())
      .then(() => (httpServer ? attachHost(httpServer as Server, { game, data }) : undefined))
      .catch((error) => void config.logger.error(error.message));
    await host;
  };
  return {
    name: "host-game",
    configureServer: restart,
    configurePreviewServer: restart,
    // After an edit, matches go on under the new rules.
    handleHotUpdate: ({ server }) => restart(server),
    closeBundle: async () => (await host)?.close(),
  };
}

export default defineConfig({
  // Relative links let the built folder be served from any path.
  base: "./",
  // Small files would become data URLs, which a strict content security policy refuses.
  build: { assetsInlineLimit: 0 },
  plugins: [hostGame()],
});
