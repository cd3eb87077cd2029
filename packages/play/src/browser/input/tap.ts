/**
 * Runs an action when a button is clicked or tapped. Browsers make no click of a tap while another
 * finger is down, as one usually is during play, so taps are recognised here.
 */
export function onTap(button: HTMLElement, action: (event: MouseEvent) => void): void {
  let finger: number | undefined;
  button.addEventListener("click", action);
  button.addEventListener("pointerdown", ({ pointerType, pointerId }) => {
    finger = pointerType === "touch" ? pointerId : undefined;
  });
  button.addEventListener("pointerup", ({ pointerId, clientX, clientY }) => {
    // A finger that came down elsewhere, or has slid off, has not tapped.
    const tree = button.getRootNode() as Document | ShadowRoot;
    const isTap = pointerId === finger && button.contains(tree.elementFromPoint(clientX, clientY));
    finger = undefined;
    if (!isTap) return;
    // Otherwise the browser's own click would follow, on whatever is under the finger by then.
    button.addEventListener("touchend", (event) => event.preventDefault(), { once: true });
    button.click();
  });
}
