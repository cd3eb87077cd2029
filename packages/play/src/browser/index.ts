/**
 * Hosts a game on a page.
 * @module @cosmic/play/browser
 */

export { type Mounted, type MountOptions, mount } from "./mount.ts";
