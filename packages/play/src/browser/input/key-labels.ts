import { keyName } from "../../input/key-names.ts";

interface KeyboardApi {
  keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
}

/** What the player's own layout types with each key, as far as it is known. */
const typed = new Map<string, string>();

/** A key's name on the player's keyboard: `"KeyW"` is Z on AZERTY. */
export function keyLabel(code: string): string {
  // Only keys with a Latin letter, or in the place of one, are renamed. Keyboards for other scripts show those too.
  const sign = typed.get(code) ?? "";
  const isMoved = (code.startsWith("Key") ? /^[!-~]$/ : /^[a-z]$/i).test(sign);
  return isMoved ? sign.toUpperCase() : keyName(code);
}

/** Learns the layout from the keys that are pressed, and at once where the browser will tell it. */
export function learnLayout(signal: AbortSignal): void {
  const learn = ({ code, key, shiftKey, altKey, ctrlKey }: KeyboardEvent): void => {
    if (!shiftKey && !altKey && !ctrlKey) typed.set(code, key);
  };
  addEventListener("keydown", learn, { signal, capture: true });
  (navigator as KeyboardApi).keyboard?.getLayoutMap().then(
    (layout) => {
      for (const [code, key] of layout) typed.set(code, key);
    },
    // It is refused in a frame.
    () => {},
  );
}
