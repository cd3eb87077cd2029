import { createInterface } from "node:readline/promises";
import { parseArgs } from "node:util";
import { scaffold } from "./scaffold.ts";
import { findTemplate, TEMPLATES, type Template } from "./templates.ts";

const MENU = TEMPLATES.map(
  ({ name, summary }, at) => `  ${at + 1}. ${name.padEnd(12)}${summary}`,
).join("\n");

const EXAMPLE = "npm create @cosmic my-game -- --template platformer";

const USAGE = `Usage: npm create @cosmic [FOLDER] [-- --template NAME]

Writes a small, complete game into a new or empty folder. With no folder, it asks.
The templates, of which the first is the default:

${MENU}`;

/** Asks for the folder, and for the template unless one is given. */
async function interview(given: Template | undefined): Promise<[string, Template]> {
  const prompt = createInterface({ input: process.stdin, output: process.stdout });
  try {
    const folder = (await prompt.question("Name of the new game (my-game): ")).trim() || "my-game";
    if (given) return [folder, given];
    console.log(`\n${MENU}\n`);
    for (;;) {
      const answer = await prompt.question("Template (1): ");
      try {
        return [folder, findTemplate(answer)];
      } catch (error) {
        console.log((error as Error).message);
      }
    }
  } finally {
    prompt.close();
  }
}

/** The next steps are for pasting into a shell, so the folder must stay one word there. */
function quoted(folder: string): string {
  return /^[\w./-]+$/.test(folder) ? folder : `'${folder.replaceAll("'", "'\\''")}'`;
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    options: { help: { type: "boolean", short: "h" }, template: { type: "string", short: "t" } },
    allowPositionals: true,
  });
  if (values.help) return console.log(USAGE);
  // npm keeps an option that comes before `--`, and leaves only this trace of it.
  if (process.env.npm_config_template && !values.template) {
    throw new Error(`npm needs -- before --template, as in: ${EXAMPLE}`);
  }
  const given = values.template === undefined ? undefined : findTemplate(values.template);
  const [folder, template] =
    positionals.length === 0 && process.stdin.isTTY
      ? await interview(given)
      : [positionals[0], given ?? findTemplate()];
  if (!folder || positionals.length > 1) {
    throw new Error("expected one folder name, as in: npm create @cosmic my-game");
  }
  scaffold(folder, template);
  console.log(`Your game is ready. Its rules are in src/flyers.ts and src/game.ts.

  cd ${quoted(folder)}
  npm install
  npm run dev`);
  if (!given && positionals.length > 0) {
    console.log(
      "\nTo start from a platformer, an online game or cards, give no name: npm create @cosmic",
    );
  }
}

try {
  await main();
} catch (error) {
  console.error(`error: ${(error as Error).message}`);
  process.exitCode = 1;
}
