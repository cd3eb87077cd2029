/**
 * Plays stories that are written in ink, through inkjs.
 * @module @cosmic/story/ink
 */

export { Ink } from "./ink.ts";
export { InkDialogue } from "./ink-dialogue.ts";
export { type InkFunctions, type InkStory, type InkValue, inkStory } from "./ink-story.ts";
