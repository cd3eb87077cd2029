import { writeFile } from "node:fs/promises";
import { setTimeout } from "node:timers/promises";
import { playInTerminal } from "@cosmic/play/terminal";
import { skiff } from "./games.ts";

// Stands for a fault elsewhere in a program, which the host never hears of.
process.on("SIGUSR2", () => {
  throw new Error("stray fault");
});

playInTerminal(skiff).then(
  async ({ inputs }) => {
    if (!process.env.RECORD)
      return console.log(`Recorded ${inputs.length > 0 ? "something" : "nothing"}`);
    // A slow disk.
    await setTimeout(100);
    await writeFile(process.env.RECORD, JSON.stringify(inputs));
  },
  (error) => {
    console.error(`Failed: ${error.message}`);
    process.exitCode = 1;
  },
);
