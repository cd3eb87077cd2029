/** A URL as an error names it. A bundler may have turned a small file into a very long data URL. */
export function nameOf(url: string): string {
  return url.startsWith("data:") ? `${url.slice(0, 40)}…` : url;
}
