import { defineConfig } from "tsup";
import shared, { entry } from "../../.config/tsup.ts";

// Besides its entry, the package has the script of the threads that run a game.
export default defineConfig({ ...shared, entry: { ...entry, worker: "src/threads/worker.ts" } });
