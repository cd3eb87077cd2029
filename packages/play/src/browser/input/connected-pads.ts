/**
 * The gamepads that have the standard layout, by their numbers. What any other device's buttons
 * and axes mean is unknown: a wheel's pedals rest at -1 where a gamepad has its stick.
 */
export function connectedPads(): Map<number, Gamepad> {
  const pads = new Map<number, Gamepad>();
  for (const [index, pad] of allowedPads().entries()) {
    if (pad?.mapping === "standard") pads.set(index, pad);
  }
  return pads;
}

function allowedPads(): (Gamepad | null)[] {
  try {
    return navigator.getGamepads();
  } catch {
    // A frame or an insecure page may be denied gamepads.
    return [];
  }
}
