import { defineConfig } from "tsup";
import shared, { entry } from "../../.config/tsup.ts";

// Besides its entries, the package has the two scripts that it starts.
export default defineConfig({
  ...shared,
  entry: { ...entry, worker: "src/batch/worker.ts", "module-host": "src/bots/module-host.ts" },
});
