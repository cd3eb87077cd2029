import { type Plugin, type PreviewServer, runnerImport, type ViteDevServer } from "vite";

/** Puts a relay at `/relay/` on Vite's own server, so that two tabs can play with no set-up. */
export function relay(conditions: string[]): Plugin {
  const attach = async ({ httpServer }: ViteDevServer | PreviewServer): Promise<void> => {
    // `npm start` builds no packages, and Node cannot import their TypeScript.
    const { module } = await runnerImport<typeof import("@cosmic/net/relay")>("@cosmic/net/relay", {
      root: import.meta.dirname,
      environments: { inline: { resolve: { conditions, noExternal: ["@cosmic/net"] } } },
    });
    if (httpServer) module.attachRelay(httpServer, { path: "/relay/" });
  };
  return { name: "relay", configureServer: attach, configurePreviewServer: attach };
}
