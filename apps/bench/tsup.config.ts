import { defineConfig } from "tsup";

export default defineConfig({
  entry: {
    cards: "../../packages/create/templates/cards/src/game.ts",
    cosmic: "src/race/cosmic.ts",
    host: "src/server/host-process.ts",
    "hosted-games": "src/server/games.ts",
    main: "src/main.ts",
    relay: "src/online/relay-process.ts",
    rigid: "src/rigid/cosmic.ts",
    trial: "src/trials/main.ts",
  },
  format: "esm",
  target: "es2022",
  clean: true,
  removeNodeProtocol: false,
  // The peers and tools are run as they are published.
  skipNodeModulesBundle: true,
  // These two private packages have no build of their own.
  noExternal: [/^@cosmic\/(browser-testing|docs)\//],
});
