import { defineConfig } from "tsup";

export default defineConfig({
  entry: { cosmic: "src/yardstick/cosmic.ts" },
  format: "esm",
  target: "es2022",
  clean: true,
  removeNodeProtocol: false,
});
