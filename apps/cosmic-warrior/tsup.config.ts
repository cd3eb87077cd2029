import { defineConfig } from "tsup";
import shared, { entry } from "../../.config/tsup.ts";

// Besides its public entries, the package has the script that hosts a bot.
export default defineConfig({
  ...shared,
  entry: { ...entry, "bot-host": "src/arena/bot-host.ts" },
});
