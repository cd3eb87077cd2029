/** A file that the build puts in dist/, beside the code. */
export function shipped(path: "arcade" | `games/${string}.js`): URL {
  return new URL(path, import.meta.url);
}
