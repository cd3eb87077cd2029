/**
 * PixiJS's filters, and shaders of your own, for `filtered` and `pictureFilter`.
 * @module @cosmic/pixi/filters
 */

export { withFilters } from "./with-filters.ts";
