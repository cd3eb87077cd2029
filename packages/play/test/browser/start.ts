import { click } from "@cosmic/browser-testing";
import { frames, open } from "./stage.ts";

/** Opens the page, and plays one frame of a new game. */
export async function start(query = "", options = {}) {
  const page = await open(query, options);
  await click(page, "Start");
  await frames(page);
  return page;
}
