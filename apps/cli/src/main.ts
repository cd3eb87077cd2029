import { report } from "./console/errors.ts";
import { watchPipes } from "./console/pipes.ts";
import { cosmicCommand } from "./program.ts";

watchPipes();
// An author's module can throw from a timer, where no command could catch it.
process.on("uncaughtException", (error) => {
  report(error);
  process.exit();
});
await cosmicCommand().parseAsync().catch(report);
