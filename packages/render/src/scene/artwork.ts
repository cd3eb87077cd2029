import type { ImageFile } from "../sprites/image.ts";
import type { Font } from "../text/font.ts";

/** What a host must load before it can be drawn: an image, an atlas or a font. */
export type Artwork = ImageFile | Font;
