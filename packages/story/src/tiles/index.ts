/**
 * Rooms made from tile maps, and the doors between them.
 * @module @cosmic/story/tiles
 */

export { Door } from "./door.ts";
export { type Destination, Passage, Room, spot } from "./room.ts";
