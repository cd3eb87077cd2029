/** Loaded pictures, by the `url` of their image. */
export type Images = ReadonlyMap<string, ImageBitmap | HTMLImageElement>;
