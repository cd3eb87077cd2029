import type { Menus } from "../menus/menus.ts";
import type { Session } from "../session/session.ts";
import { picked } from "./files.ts";
import type { Page } from "./page/page.ts";

/** Pauses and saves when the game is hidden or left, and follows what other tabs store. */
export function watchSurroundings(page: Page, session: Session): void {
  const setAside = (): void => {
    // An online game goes on regardless, so a menu would only be in the way on coming back.
    if (session.room) return;
    // Bots lose nothing by playing unseen, but a hidden tab gets no frames.
    if (document.hidden || session.activity?.mode === "live") session.pause();
    session.save();
  };
  page.listen(document, "visibilitychange", () => document.hidden && setAside());
  page.listen(window, "pagehide", () => session.save());
  page.listen(window, "storage", ({ key }) => {
    if (!key || key.startsWith(`cosmic:${session.game.name}:`)) session.stores.settings.refresh();
  });

  let wasInSight = false;
  const observer = new IntersectionObserver((entries) => {
    const isInSight = !!entries.at(-1)?.isIntersecting;
    if (wasInSight && !isInSight) setAside();
    wasInSight = isInSight;
  });
  observer.observe(page.root);
  page.signal.addEventListener("abort", () => observer.disconnect(), { once: true });
}

/** Opens files that are dropped on the game. */
export function acceptDrops(page: Page, session: Session, menus: Menus): void {
  page.listen(page.root, "dragover", (event) => event.preventDefault());
  page.listen(page.root, "drop", (event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    menus.attempt(async () =>
      (await import("../session/files.ts")).openFile(session, picked(file)),
    );
  });
}
