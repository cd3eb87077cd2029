import { expect, onTestFinished, test } from "vitest";
import { slowLinkTo } from "../../browser-testing/src/slow-link.ts";
import { cosmic, folderWith, PATIENTLY } from "./support/cosmic.ts";
import { startRelay, TEAM } from "./support/relay.ts";

test("over a slow link that is cut, two peers and a watcher print what their replays do", async () => {
  const relay = await startRelay();
  const link = await slowLinkTo(relay.port);
  onTestFinished(link.close);
  const cwd = folderWith();
  const run = (record, ...more) => {
    const room = `ws://127.0.0.1:${link.port}/friday`;
    const args = ["--room", room, "--steps", "600", "--record", record, "--json", ...more];
    return cosmic(["run", "asteroids", ...args], { cwd });
  };
  const first = run("a.json", ...TEAM, "--seed", "7");
  await expect.poll(relay.health, PATIENTLY).toMatchObject({ rooms: 1 });
  const second = run("b.json", "--seed", "8");
  await expect.poll(() => link.bytesUp, PATIENTLY).toBeGreaterThan(3000);
  const watcher = run("c.json");
  await expect.poll(() => link.bytesUp, PATIENTLY).toBeGreaterThan(10_000);
  link.cut();

  const results = await Promise.all([first, second, watcher]);
  expect(results.map(({ code, stderr }) => [code, stderr])).toEqual([
    [0, ""],
    [0, "warning: the room has another seed, so --seed is ignored\n"],
    [0, "warning: no seat is free, so this peer watches\n"],
  ]);
  const replays = ["a", "b", "c"].map((name) =>
    cosmic(["replay", `${name}.json`, "--json"], { cwd }),
  );
  const lines = [...results, ...(await Promise.all(replays))].map(({ stdout }) => stdout);
  expect(new Set(lines).size).toBe(1);
  expect(JSON.parse(lines[0]!)).toMatchObject({ game: "asteroids", steps: 600 });
  await expect.poll(relay.health, PATIENTLY).toMatchObject({ rooms: 0 });
});
