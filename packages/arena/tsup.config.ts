import { defineConfig } from "tsup";

// Besides its public entry, the package has the two scripts that it starts.
export default defineConfig({
  entry: {
    index: "src/index.ts",
    worker: "src/batch/worker.ts",
    "module-host": "src/bots/module-host.ts",
  },
  format: "esm",
  target: "es2022",
  dts: { entry: "src/index.ts" },
  sourcemap: true,
  clean: true,
  removeNodeProtocol: false,
});
