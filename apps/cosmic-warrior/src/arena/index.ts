/**
 * Cosmic Warrior's bots in `@cosmic/arena`: the built-in ones, and those written for the course.
 * @module @cosmic/warrior/arena
 */

export { warriorEntrant, warriorSeat } from "./entrants.ts";
