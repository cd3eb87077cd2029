import { messageOf } from "@cosmic/core/internal";
import { nameOf } from "./file-name.ts";

/**
 * Decodes a file at a context's sample rate. An offline context needs no gesture, and any other
 * can play what it decodes.
 * @throws Error naming the file and the cause.
 */
export async function loadSound(
  url: string,
  context: BaseAudioContext = new OfflineAudioContext(2, 1, 48_000),
): Promise<AudioBuffer> {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return await context.decodeAudioData(await response.arrayBuffer());
  } catch (cause) {
    throw new Error(`Cannot load ${nameOf(url)}: ${messageOf(cause)}`, { cause });
  }
}
