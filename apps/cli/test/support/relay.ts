import { expect, onTestFinished } from "vitest";
import { PATIENTLY, startCosmic } from "./cosmic.ts";

export const TEAM = ["--setup", '{"mode":"team"}'];

/** Starts `cosmic relay` on a free port, for the length of a test. */
export async function startRelay(...flags: string[]) {
  const started = startCosmic(["relay", "--port", "0", ...flags]);
  onTestFinished(() => void started.child.kill());
  await expect.poll(() => started.output.stdout, PATIENTLY).toContain("\n");
  const [url, port] = /ws:\/\/127\.0\.0\.1:(\d+)/.exec(started.output.stdout)!;
  const health = async () => (await fetch(`http://127.0.0.1:${port}/health`)).json();
  return { ...started, url, port: Number(port), health };
}
