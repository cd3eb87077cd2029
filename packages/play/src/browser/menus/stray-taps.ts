import type { Page } from "../page/page.ts";

/** A double tap's two halves are at most this far apart. */
const DOUBLE = { ms: 500, pixels: 30 };
/** Taps anywhere that follow each other this closely into an ending are still meant for the game. */
const PLAYING_MS = 700;

/**
 * Drops a tap that was aimed at what is no longer there: the second half of a double tap whose
 * first half changed the screen, or a tap of a player who has not yet seen the game end.
 * @param screenOf Names the screen on show. An ending's name begins with `ending`.
 */
export function dropStrayTaps(page: Page, screenOf: () => string): void {
  const early = { signal: page.signal, capture: true };
  /** The latest tap, with the screen that it was aimed at. */
  let last: { event: PointerEvent; screen: string; isPlay: boolean } | undefined;
  let aimedAt = "";
  let isStray = false;

  function carriesOn(event: PointerEvent): boolean {
    if (!last) return false;
    const ms = event.timeStamp - last.event.timeStamp;
    if (screenOf().startsWith("ending") && last.isPlay) return ms < PLAYING_MS;
    const pixels = Math.hypot(
      event.clientX - last.event.clientX,
      event.clientY - last.event.clientY,
    );
    return event.pointerType === "touch" && ms < DOUBLE.ms && pixels < DOUBLE.pixels;
  }

  function drop(event: Event): void {
    event.preventDefault();
    event.stopPropagation();
  }

  page.root.addEventListener(
    "pointerdown",
    (event) => {
      aimedAt = last?.screen ?? "";
      isStray = carriesOn(event) && aimedAt !== screenOf();
      const isOnGame = [page.picture, page.touch].some((box) => event.composedPath().includes(box));
      const aim = isStray && last ? last : { screen: screenOf(), isPlay: isOnGame && !screenOf() };
      last = { ...aim, event };
      if (isStray) drop(event);
    },
    early,
  );
  page.root.addEventListener(
    "click",
    (event) => {
      // A mouse counts its own double clicks, and a key's click has a count of 0.
      const isDouble = event.detail > 1 && aimedAt !== screenOf();
      if (event.detail > 0 && (isStray || isDouble)) drop(event);
    },
    early,
  );
}
