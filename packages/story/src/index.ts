/**
 * Dialogue, cut-scenes and transitions, which save and go on after an update.
 * @module @cosmic/story
 */

export { Dialogue } from "./dialogue/dialogue.ts";
export { DialogueBox } from "./dialogue/dialogue-box.ts";
export type { DialogueStyle, Line, Reply } from "./dialogue/line.ts";
export { Cutscene } from "./scripts/cutscene.ts";
export { act, branch, fade, named, over, together, until, wait } from "./scripts/flow.ts";
export type { Script, ScriptStep, Varying } from "./scripts/script.ts";
export { type Answer, ask, askText, say } from "./scripts/speech.ts";
export { type Walker, walk } from "./scripts/walk.ts";
export type { Curtain } from "./transitions/curtain.ts";
export { Transition } from "./transitions/transition.ts";
