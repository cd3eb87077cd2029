import type { Game } from "@cosmic/core";
import { type Images, loadArtwork } from "@cosmic/render/canvas";
import type { Speaker } from "./sound/speaker.ts";

// Only a game with files needs the renderer that can draw them.
export { canvasRenderer } from "@cosmic/render/canvas";

/**
 * Loads a game's pictures, fonts and sounds. Music is fetched when it is to play.
 * @param onProgress Told how much has loaded, from 0 to 1.
 * @throws Error naming the first file that fails, and the cause.
 */
export async function loadAssets(
  { assets = [] }: Game,
  speaker: Speaker,
  onProgress: (share: number) => void,
): Promise<Images> {
  const sounds = assets.filter((asset) => asset.type === "sound-file");
  const artwork = assets.filter((asset) => asset.type !== "sound-file" && asset.type !== "music");
  let loaded = 0;
  const count = (): void => onProgress(++loaded / (sounds.length + artwork.length));
  const [images] = await Promise.all([
    loadArtwork(artwork, count),
    ...sounds.map((sound) => speaker.load(sound).then(count)),
  ]);
  return images;
}
