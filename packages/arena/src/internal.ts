/**
 * For Cosmic's own packages. Nothing here is promised to other programs.
 * @module @cosmic/arena/internal
 */

export { compileFor, compileThrough, forgetCompiled } from "./modules/compiler.ts";
export { importWithMethod } from "./modules/import-bot.ts";
export { importGame } from "./modules/import-game.ts";
