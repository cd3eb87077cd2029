import { messageOf } from "@cosmic/core/internal";
import { nameOf } from "./file-name.ts";

/** @throws Error naming the file and the cause. */
export async function loadSound(url: string): Promise<AudioBuffer> {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    // An offline context needs no gesture, and any other can play what it decodes.
    return await new OfflineAudioContext(2, 1, 48_000).decodeAudioData(
      await response.arrayBuffer(),
    );
  } catch (cause) {
    throw new Error(`Cannot load ${nameOf(url)}: ${messageOf(cause)}`, { cause });
  }
}
