import type { Artwork } from "../scene/artwork.ts";
import { type ImageFile, isVector } from "../sprites/image.ts";
import { fileName } from "../support/file-name.ts";
import { familyOf, type WebFont } from "../text/font.ts";
import type { Images } from "./images.ts";
import { forgetWidths } from "./measure-text.ts";
import { loadTypesetter } from "./typesetter.ts";

/**
 * Loads images, atlases and fonts, and gives the pictures that a renderer takes. Web fonts are
 * added to the document. `onLoad` is called once for each entry, to show progress.
 * @throws Error that names the first file to fail, and why.
 * @example canvasRenderer(parent, await loadArtwork([hero, titleFont]))
 */
export async function loadArtwork(
  artwork: readonly Artwork[],
  onLoad?: () => void,
): Promise<Images> {
  const images = new Map<string, HTMLImageElement>();

  async function loadFile(file: ImageFile | WebFont): Promise<void> {
    try {
      if (file.type === "font") await loadFont(file);
      else images.set(file.url, await loadImage(file));
    } catch (cause) {
      throw new Error(`Cannot load ${fileName(file.url)}: ${(cause as Error).message}`, { cause });
    }
  }

  await Promise.all(
    artwork.map(async (entry) => {
      const files = entry.type === "bitmapFont" ? entry.pages : [entry];
      await Promise.all([...files.map(loadFile), entry.type !== "image" && loadTypesetter()]);
      onLoad?.();
    }),
  );
  return images;
}

async function loadImage(file: ImageFile): Promise<HTMLImageElement> {
  const picture = new Image();
  // The pixels of a picture from another site cannot be read unless it was asked for in this way.
  picture.crossOrigin = "anonymous";
  picture.src = file.url;
  await new Promise((resolve, reject) => {
    picture.onload = resolve;
    picture.onerror = () => reject(new Error("it is missing, or is not a picture"));
  });
  const { naturalWidth: width, naturalHeight: height } = picture;
  if (file.frames && !isVector(file) && (width < file.width || height < file.height)) {
    const described = `${file.width} by ${file.height}`;
    throw new Error(`it is ${width} by ${height}, but its atlas describes one of ${described}`);
  }
  return picture;
}

async function loadFont(file: WebFont): Promise<void> {
  const family = familyOf(file);
  if ([...document.fonts].some((face) => face.family === family)) return;
  const response = await fetch(file.url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  const face = new FontFace(family, await response.arrayBuffer());
  await face.load().catch((cause: unknown) => {
    // Development servers answer for a missing file with their index page.
    throw new Error("it is missing, or is not a font", { cause });
  });
  document.fonts.add(face);
  forgetWidths();
}
