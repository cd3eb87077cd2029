import type { ImageFile, SoundFile } from "@cosmic/core";
import type { Images } from "@cosmic/render/canvas";
import type { Host } from "../host.ts";
import { element, messageOf } from "../page/dom.ts";

/**
 * Loads a game's pictures and sounds behind a progress bar.
 * @throws Error naming the first file that fails.
 */
export async function loadAssets({ game, page, speaker }: Host): Promise<Images> {
  const files = new Map(game.assets?.map((file) => [file.url, file]));
  const images = new Map<string, HTMLImageElement>();
  const recordings = new Map<string, AudioBuffer>();
  const progress = element("progress");
  Object.assign(progress, { max: files.size, value: 0, ariaLabel: "Files loaded" });
  page.open("Loading", {}, element("h2", "", "Loading"), progress);

  async function load({ type, url }: ImageFile | SoundFile): Promise<void> {
    try {
      if (type === "image") images.set(url, await loadImage(url));
      else recordings.set(url, await loadSound(url));
    } catch (cause) {
      // A bundler may have turned a small file into a very long data URL.
      const name = url.startsWith("data:") ? `${url.slice(0, 40)}…` : url;
      throw new Error(`Cannot load ${name}: ${messageOf(cause)}`, { cause });
    }
    progress.value++;
  }

  await Promise.all([...files.values()].map(load));
  speaker.recordings = recordings;
  return images;
}

function loadImage(url: string): Promise<HTMLImageElement> {
  const image = new Image();
  // WebGL refuses a picture from another site unless it was asked for in this way.
  image.crossOrigin = "anonymous";
  image.src = url;
  return new Promise((resolve, reject) => {
    image.onload = () => resolve(image);
    image.onerror = () => reject(new Error("it is missing, or is not a picture"));
  });
}

async function loadSound(url: string): Promise<AudioBuffer> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  // An offline context needs no gesture, and any other can play what it decodes.
  return new OfflineAudioContext(2, 1, 48_000).decodeAudioData(await response.arrayBuffer());
}
