import { createInterface } from "node:readline/promises";
import { parseArgs } from "node:util";
import { scaffold } from "./scaffold.ts";

const USAGE = `Usage: npm create @cosmic FOLDER

Writes a small, complete game into a new or empty folder.`;

async function askName(): Promise<string> {
  if (!process.stdin.isTTY) return "";
  const prompt = createInterface({ input: process.stdin, output: process.stdout });
  try {
    return (await prompt.question("Name of the new game (my-game): ")).trim() || "my-game";
  } finally {
    prompt.close();
  }
}

/** The next steps are for pasting into a shell, so the folder must stay one word there. */
function quoted(folder: string): string {
  return /^[\w./-]+$/.test(folder) ? folder : `'${folder.replaceAll("'", "'\\''")}'`;
}

async function main(): Promise<void> {
  const options = { help: { type: "boolean", short: "h" } } as const;
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  if (values.help) return console.log(USAGE);
  const folder = positionals[0] ?? (await askName());
  if (!folder || positionals.length > 1) {
    throw new Error("expected one folder name, as in: npm create @cosmic my-game");
  }
  scaffold(folder);
  console.log(`Your game is ready. Its rules are in src/flyers.ts and src/game.ts.

  cd ${quoted(folder)}
  npm install
  npm run dev`);
}

try {
  await main();
} catch (error) {
  console.error(`error: ${(error as Error).message}`);
  process.exitCode = 1;
}
