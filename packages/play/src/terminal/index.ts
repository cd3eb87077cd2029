export { playInTerminal, type TerminalOptions } from "./play.ts";
export { watchInTerminal } from "./watch.ts";
