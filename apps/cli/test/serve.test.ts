import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeAll, expect, test, vi } from "vitest";
import { cosmic, expectRefusal, PATIENTLY, startCosmic } from "./support/cosmic.ts";
import { TEAM } from "./support/relay.ts";

let output: { stdout: string };

beforeAll(async () => {
  const data = mkdtempSync(join(tmpdir(), "cosmic-"));
  const server = startCosmic(["serve", "--port", "0", "--data", data]);
  output = server.output;
  await vi.waitUntil(() => output.stdout.includes("\n"), PATIENTLY);
  return async () => {
    server.child.kill();
    await server.finished;
    rmSync(data, { recursive: true });
  };
});

test("the arcade is served on loopback, and nothing beside it is", async () => {
  const [url, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(output.stdout)!;

  const page = await (await fetch(`${url}asteroids/`)).text();
  const script = await fetch(new URL(/src="([^"]+\.js)"/.exec(page)![1]!, `${url}asteroids/`));
  expect(script.headers.get("content-type")).toContain("javascript");
  const home = await fetch(url);
  expect([home.status, home.headers.get("cache-control")]).toEqual([200, "no-cache"]);
  for (const path of ["missing", "..%2fmain.js", "%zz"]) {
    expect((await fetch(url + path)).status).toBe(404);
  }
  expect(await (await fetch(`${url}host/asteroids/scores`)).json()).toMatchObject({ scores: [] });
  expectRefusal(await cosmic(["serve", "--port", port!]), `port ${port}: it is in use`);
});

test("it has a relay, so that two can play with no set-up", async () => {
  const room = `ws://${/127\.0\.0\.1:\d+/.exec(output.stdout)}/relay/friday`;
  const run = () => cosmic(["run", "asteroids", ...TEAM, "--steps", "10", "--room", room]);
  const [one, other] = await Promise.all([run(), run()]);
  expect(one.stdout).toContain("after 10 steps");
  expect(other).toEqual(one);
});

test("a game's address works without its last slash", async () => {
  const [url] = /http:\S+/.exec(output.stdout)!;
  const response = await fetch(`${url}asteroids?seed=3`);
  const path = /src="([^"]+\.js)"/.exec(await response.text())![1]!;
  expect((await fetch(new URL(path, response.url))).status).toBe(200);
});
