import { readFileSync } from "node:fs";
import { bounded, defineGame, sceneOf, World } from "@cosmic/core";
import { toSvg } from "@cosmic/render/svg";
import { TileMap } from "@cosmic/tiles";
import { readTiledWith } from "@cosmic/tiles/internal";
import { PNG } from "pngjs";

export function readFromDisk(path) {
  return readTiledWith(
    {
      text: (file) => readFileSync(file, "utf8"),
      image: (file) => ({ url: `data:image/png;base64,${readFileSync(file, "base64")}` }),
    },
    path,
  );
}

export function svgOf(map) {
  const game = defineGame({
    name: "picture",
    space: bounded(map.pixelWidth, map.pixelHeight),
    kinds: { TileMap },
    start: (step) => step.add(new TileMap(), { map }),
  });
  return toSvg(sceneOf(World.start(game)));
}

export async function screenshot(page, svg) {
  const [width, height] = ["width", "height"].map((key) => Number(svg.match(`${key}="(\\d+)"`)[1]));
  await page.setViewportSize({ width, height });
  await page.setContent(
    `<body style="margin:0"><img src="data:image/svg+xml;base64,${btoa(svg)}">`,
  );
  return PNG.sync.read(await page.screenshot());
}

/** The share of the opaque pixels of a picture that another has too, give or take rounding. */
export function agreement(expected, found) {
  let [opaque, same] = [0, 0];
  for (let y = 0; y < found.height; y++) {
    for (let x = 0; x < found.width; x++) {
      const [a, b] = [expected, found].map((png) => 4 * (y * png.width + x));
      if (expected.data[a + 3] !== 255) continue;
      opaque++;
      if ([0, 1, 2].every((at) => Math.abs(expected.data[a + at] - found.data[b + at]) <= 4))
        same++;
    }
  }
  return same / opaque;
}
