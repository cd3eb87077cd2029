/**
 * Scenes in Unicode braille.
 * @module @cosmic/render/terminal
 */

export type { Captions, Dialog } from "./captions.ts";
export {
  type TerminalOutput,
  type TerminalRenderer,
  terminalRenderer,
} from "./terminal-renderer.ts";
