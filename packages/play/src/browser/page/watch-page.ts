import type { Host } from "../host.ts";

/** Follows what happens round the game: gestures, hiding, leaving and dropped files. */
export function watchPage(host: Host): void {
  const { page, speaker } = host;
  const { root } = page;
  page.listen(root, "pointerup", () => speaker.wake());
  page.listen(window, "keydown", () => speaker.wake());

  page.listen(document, "visibilitychange", () => {
    if (!document.hidden) return;
    speaker.hush();
    host.pause();
    host.save();
  });
  page.listen(window, "pagehide", () => host.save());

  page.listen(root, "dragover", (event) => event.preventDefault());
  page.listen(root, "drop", (event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file) page.attempt(async () => (await import("../tools/files.ts")).openFile(host, file));
  });
}
