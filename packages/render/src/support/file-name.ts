/** What to call a file in a message. A bundler may have made it into a very long `data:` URL. */
export function fileName(url: string): string {
  return url.startsWith("data:") ? `${url.slice(0, 40)}…` : url;
}
