import { report } from "./console/errors.ts";
import { watchPipes } from "./console/pipes.ts";
import { cosmicCommand } from "./program.ts";

watchPipes();
await cosmicCommand().parseAsync().catch(report);
