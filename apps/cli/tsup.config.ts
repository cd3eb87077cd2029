import { cp } from "node:fs/promises";
import { defineConfig } from "tsup";
import { entry } from "../../.config/tsup.ts";

// The private games are devDependencies, so tsup bundles them; published packages stay outside.
// Each is an entry too, so that a worker thread loads only the game that it runs.
const games = "asteroids crater-rally ion-puzzler last-lantern lunar-lander moon-caves"
  .split(" ")
  .map((name) => [`games/${name}`, `../${name}/dist/index.js`]);

export default defineConfig({
  entry: { ...entry, ...Object.fromEntries(games), main: "src/main.ts" },
  format: "esm",
  target: "es2022",
  clean: true,
  removeNodeProtocol: false,
  async onSuccess(): Promise<void> {
    await cp("../arcade/dist", "dist/arcade", { recursive: true });
  },
});
