import { defineConfig } from "tsup";
import { dts } from "../../.config/tsup.ts";

// Besides its public entry, the package has the two scripts that it starts.
export default defineConfig({
  entry: {
    index: "src/index.ts",
    worker: "src/batch/worker.ts",
    "module-host": "src/bots/module-host.ts",
  },
  format: "esm",
  target: "es2022",
  dts,
  sourcemap: true,
  clean: true,
  removeNodeProtocol: false,
});
