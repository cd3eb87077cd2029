import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { slowLinkTo } from "@cosmic/browser-testing/slow-link";
import { serveRelay } from "@cosmic/net/relay";

const COSMIC = join(import.meta.dirname, "../../cli/bin/cosmic.js");

/** Two `cosmic run` processes play 600 steps over a slow link, which is cut half way. */
export async function twoRuns(): Promise<{ seconds: number; bytesASecond: number }> {
  const relay = await serveRelay({ port: 0 });
  const link = await slowLinkTo(Number(new URL(relay.url).port));
  const room = `ws://127.0.0.1:${link.port}/bench`;
  const command = [COSMIC, "run", "asteroids", "--setup", '{"mode":"team"}', "--steps", "600"];
  const run = async (): Promise<string> =>
    (await promisify(execFile)(process.execPath, [...command, "--room", room], { timeout: 60_000 }))
      .stdout;
  const cutting = setTimeout(link.cut, 6000);
  try {
    const began = performance.now();
    const [one, other] = await Promise.all([run(), run()]);
    if (one !== other) throw new Error(`the peers disagree: ${one} and ${other}`);
    return { seconds: (performance.now() - began) / 1000, bytesASecond: link.bytesUp / 2 / 10 };
  } finally {
    clearTimeout(cutting);
    link.close();
    await relay.close();
  }
}
