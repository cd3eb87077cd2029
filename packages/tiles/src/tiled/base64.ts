// Browsers and Node both have it, but the language's own types do not.
declare function atob(text: string): string;

/** Spaces and line breaks are ignored. */
export function fromBase64(text: string): Uint8Array {
  const binary = atob(text);
  return new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
}
