import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** Throws if a link in the built site names an anchor that its page lacks. VitePress checks only the page. */
export function checkAnchors(folder: string, base: string): void {
  const pages = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".html"))
    .map((path) => ({
      url: new URL(base + path, "file:///"),
      html: readFileSync(join(folder, path), "utf8"),
    }));
  const anchors = new Set(
    pages.flatMap(({ url, html }) =>
      [...html.matchAll(/ id="([^"]+)"/g)].map(([, id]) => new URL(`#${id}`, url).href),
    ),
  );
  const missed = pages.flatMap(({ url, html }) =>
    [...html.matchAll(/<a [^>]*href="(?!\w+:)([^"#]*#[^"]+)"/g)]
      .map(([, href = ""]) => new URL(href, url).href.replace("/#", "/index.html#"))
      .filter((target) => !anchors.has(target))
      .map((target) => `${url.pathname} links to ${target.slice("file://".length)}`),
  );
  if (missed.length > 0) throw new Error(`Links miss their anchors:\n${missed.join("\n")}`);
}
