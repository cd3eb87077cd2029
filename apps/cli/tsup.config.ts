import { cp } from "node:fs/promises";
import { defineConfig } from "tsup";
import { entry } from "../../.config/tsup.ts";

// The private games are devDependencies, so tsup bundles them; published packages stay outside.
export default defineConfig({
  entry: { ...entry, main: "src/main.ts" },
  format: "esm",
  target: "es2022",
  clean: true,
  removeNodeProtocol: false,
  async onSuccess(): Promise<void> {
    await cp("../arcade/dist", "dist/arcade", { recursive: true });
  },
});
