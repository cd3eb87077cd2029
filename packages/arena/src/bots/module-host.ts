// Runs a bot's module as a program of its own, where a hang or an exit can harm nothing else.
import { importBot } from "../modules/import-bot.ts";
import { serveBot } from "./serve-bot.ts";

await serveBot(() => importBot(process.argv[2] ?? ""));
