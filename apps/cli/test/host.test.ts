import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { coins } from "./support/coins.ts";
import { cosmic, expectRefusal, folderWith, PATIENTLY, startCosmic } from "./support/cosmic.ts";

async function startHost(cwd: string, ...args: string[]) {
  const started = startCosmic(["host", ...args, "--port", "0"], { cwd });
  onTestFinished(() => void started.child.kill());
  await expect.poll(() => started.output.stdout, PATIENTLY).toContain("\n");
  return { ...started, url: /http:\/\/127\.0\.0\.1:\d+/.exec(started.output.stdout)![0] };
}

test("an author's game is hosted with its page, a room and a board, until it is stopped", async () => {
  const cwd = folderWith({
    "src/game.ts": coins(),
    "dist/index.html": "<p>Coins",
    "dist/.env": "KEY=1",
  });
  const { url, child, finished } = await startHost(cwd, "src/game.ts");
  expect(await (await fetch(url)).text()).toBe("<p>Coins");
  for (const path of ["/.env", "/%2Eenv", "/..%2fcosmic-data/coins.db"]) {
    expect((await fetch(url + path)).status).toBe(404);
  }
  expect(await (await fetch(`${url}/health`)).json()).toMatchObject({
    status: "ok",
    game: "coins",
  });

  const room = `${url.replace("http", "ws")}/rooms/solo`;
  const run = (...more) =>
    cosmic(["run", "src/game.ts", "--seed", "3", "--json", ...more], { cwd });
  const [alone, hosted] = await Promise.all([run(), run("--room", room)]);
  expect(JSON.parse(hosted.stdout)).toMatchObject({
    outcome: "done",
    score: JSON.parse(alone.stdout).score,
  });
  const body = await (await fetch(`${url}/matches/solo/replay`)).text();
  const receipt = await (await fetch(`${url}/scores?name=Ada`, { method: "POST", body })).json();
  expect(receipt).toMatchObject({ rank: 1, score: JSON.parse(alone.stdout).score });

  child.kill("SIGTERM");
  const { code, stderr } = await finished;
  expect([code, existsSync(join(cwd, "cosmic-data/coins.db"))]).toEqual([0, true]);
  expect(stderr).toMatch(/^\d{4}-\S+Z info match ended room="solo" steps=\d+$/m);
});

test.each([
  ["nothing.ts", "cannot load nothing.ts"],
  ["asteroids --site missing", "missing is not a folder"],
  ["asteroids --site .", "inside the site"],
  ["asteroids --replay-bytes lots", "Expected a number of bytes"],
  ["asteroids --database mysql://root:hush@127.0.0.1/db", "expected a URL such as postgres://"],
  ["asteroids --data a --database postgres://127.0.0.1/b", "cannot be used with"],
])("host %s is refused", async (args, words) => {
  const result = await cosmic(["host", ...args.split(" "), "--port", "0"], { cwd: folderWith() });
  expectRefusal(result, words);
  expect(result.stderr).not.toContain("hush");
});
