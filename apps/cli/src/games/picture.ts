import { readFileSync } from "node:fs";
import { extname } from "node:path";
import { fileURLToPath } from "node:url";
import { sceneOf, type World } from "@cosmic/core";
import type { ImageFile, Mark } from "@cosmic/render";
import { toSvg } from "@cosmic/render/svg";

/** The formats whose media type is not named after the file's extension. */
const SUBTYPES: Record<string, string> = { svg: "svg+xml", jpg: "jpeg" };

/** A world as an SVG that holds its own images, so that it looks the same wherever it is sent. */
export function pictureOf(world: World): string {
  const scene = sceneOf(world);
  const images = new Map<ImageFile, ImageFile>();
  const embed = (mark: Mark): Mark => {
    const { shape } = mark;
    if (shape.type !== "sprite" || !shape.image.url.startsWith("file:")) return mark;
    const image = images.get(shape.image) ?? { ...shape.image, url: dataUrlOf(shape.image.url) };
    images.set(shape.image, image);
    return { ...mark, shape: { ...shape, image } };
  };
  return toSvg({ ...scene, marks: scene.marks.map(embed), hud: scene.hud.map(embed) });
}

function dataUrlOf(fileUrl: string): string {
  const path = fileURLToPath(fileUrl);
  const format = extname(path).slice(1).toLowerCase();
  return `data:image/${SUBTYPES[format] ?? format};base64,${readFileSync(path, "base64")}`;
}
