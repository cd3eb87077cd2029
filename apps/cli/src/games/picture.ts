import { readFileSync } from "node:fs";
import { extname } from "node:path";
import { fileURLToPath } from "node:url";
import { sceneOf, type World } from "@cosmic/core";
import { toSvg } from "@cosmic/render/svg";

/** The formats whose media type is not named after the file's extension. */
const SUBTYPES: Record<string, string> = { svg: "svg+xml", jpg: "jpeg" };

/** A world as an SVG that holds its own images and fonts, so that it looks the same anywhere. */
export function pictureOf(world: World, player?: number): string {
  return toSvg(sceneOf(world, { player }), {
    embed: (url) => (url.startsWith("file:") ? dataUrlOf(url) : url),
  });
}

function dataUrlOf(fileUrl: string): string {
  const path = fileURLToPath(fileUrl);
  const format = extname(path).slice(1).toLowerCase();
  const type = /^(woff2?|[ot]tf)$/.test(format) ? "font" : "image";
  return `data:${type}/${SUBTYPES[format] ?? format};base64,${readFileSync(path, "base64")}`;
}
