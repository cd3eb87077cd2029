/** The red, green and blue of a colour in hexadecimal, such as `#f0f` or `#ff00ff`. */
export function hexChannels(color: string): number[] {
  const digits = color.replace("#", "");
  const hex = digits.length === 3 ? digits.replace(/./g, "$&$&") : digits;
  return [0, 2, 4].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
}
