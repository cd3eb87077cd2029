import { readTextFile } from "@cosmic/state/node";
import { MAP_LIMITS } from "@cosmic/tiles";
import { readTiledWith } from "@cosmic/tiles/internal";
import { guardFiles } from "../files/guard.ts";
import { writeOutputs } from "../files/outputs.ts";
import { DiskLoader } from "./disk-loader.ts";
import { drawMap, withHidden } from "./picture.ts";
import { describeMap, summaryOf } from "./summary.ts";

interface MapOptions {
  readonly json?: boolean;
  readonly svg?: string;
  readonly hide?: readonly string[];
}

export async function map(file: string, { json, svg, hide = [] }: MapOptions): Promise<void> {
  const loader = new DiskLoader(await readTextFile(file, MAP_LIMITS.bytes));
  const whole = readTiledWith(loader, file);
  const shown = withHidden(whole, hide);
  await guardFiles({
    reads: { "Tiled map": [file, ...loader.texts], "game's file": [...loader.images.keys()] },
    writes: { picture: svg },
  });
  const picture = svg === undefined ? "" : drawMap(shown, (path) => loader.dataUrlOf(path));
  await writeOutputs([svg, () => picture]);
  console.log(json ? JSON.stringify(summaryOf(shown)) : describeMap(shown));
}
