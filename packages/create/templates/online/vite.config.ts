import type { Server } from "node:http";
import { attachRelay } from "@cosmic/net/relay";
import { defineConfig, type PreviewServer, type ViteDevServer } from "vite";

/** Puts a relay on Vite's own server, so that two windows can play with no set-up. */
function addRelay({ httpServer }: ViteDevServer | PreviewServer) {
  if (httpServer) attachRelay(httpServer as Server, { path: "/relay/" });
}

export default defineConfig({
  // Relative links let the built folder be served from any path.
  base: "./",
  // Small files would become data URLs, which a strict content security policy refuses.
  build: { assetsInlineLimit: 0 },
  plugins: [{ name: "relay", configureServer: addRelay, configurePreviewServer: addRelay }],
});
