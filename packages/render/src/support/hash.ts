/** A short name for a text, which another text is unlikely to have. It is FNV-1a's mixing. */
export function hashOf(text: string): string {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 16_777_619);
  return (hash >>> 0).toString(36);
}
