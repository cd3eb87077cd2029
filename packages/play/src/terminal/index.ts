/**
 * Hosts a game in a terminal.
 * @module @cosmic/play/terminal
 */

export { playInTerminal, type TerminalOptions } from "./play.ts";
export { watchInTerminal } from "./watch.ts";
