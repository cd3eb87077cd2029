import type { Page } from "./page.ts";

/** A button that fills the screen with the game, where the browser can. An iPhone's cannot. */
export function fullScreenButton(page: Page, label: string): HTMLElement | undefined {
  if (!document.fullscreenEnabled) return undefined;
  const isFull = (): boolean => page.root.matches(":fullscreen");
  const toggle = (): void => {
    // A refusal leaves the game as it is, and the button shows that.
    (isFull() ? document.exitFullscreen() : page.root.requestFullscreen()).catch(() => {});
  };
  const button = page.button("", toggle, "full-screen");
  Object.assign(button, { ariaLabel: label, title: label, ariaPressed: "false" });
  page.listen(document, "fullscreenchange", () => {
    button.ariaPressed = String(isFull());
  });
  return button;
}
