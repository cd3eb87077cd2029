// For Cosmic Warrior, which hosts bots of the course's own form.
export { importWithMethod } from "./modules/import-bot.ts";
