import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Playback, Recorder, World } from "@cosmic/core";
import { playInTerminal, watchInTerminal } from "@cosmic/play/terminal";
import { describe, expect, it, onTestFinished } from "vitest";
import { fakeTerminal } from "./support/fake-terminal.ts";
import { purse, skiff } from "./support/games.ts";

const [DOWN, RIGHT, LEFT] = ["\x1b[B", "\x1b[C", "\x1b[D"];

function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "cosmic-terminal-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

describe("playing in a terminal", () => {
  it("goes from the menu to an ending and round again, and the last game replays", async () => {
    const { type, text } = fakeTerminal();
    const playing = playInTerminal(skiff, { seed: 7 });
    type(RIGHT);
    expect(await text()).toMatch(/Skiff.*Paint +‹ gold +›/s);
    for (const key of "\r ") type(key);
    expect(await text()).toMatch(/Shots 1 gold.*Shot 1\[2J.*← left {2}→ right.*Tab jump/s);
    for (const key of "  \r") type(key, 200);
    expect(await text()).toMatch(/All shots fired.*Score 30/s);
    type("", 1000);
    for (const key of "\r q") type(key);

    const playback = new Playback(skiff, await playing);
    playback.seek(playback.lastStep);
    const { seed, setup } = playback.world;
    expect([seed, setup, playback.world.score()]).toEqual([7, { color: "gold" }, 10]);
  });

  it("stands still while paused, and takes no keys then", async () => {
    const { type, text } = fakeTerminal();
    const playing = playInTerminal(skiff);
    type("\r", 500);
    type("p ", 5000);
    expect(await text()).toContain("Paused");
    type("p", 500);
    expect(await text()).toContain("Shots 0");
    type("q");
    expect(Math.abs(new Playback(skiff, await playing).lastStep - 60)).toBeLessThan(4);
  });

  it("offers no option that the caller has settled, and can seat the autopilot", async () => {
    const { type, text } = fakeTerminal();
    void playInTerminal(skiff, { setup: { color: "teal" } });
    type(LEFT);
    expect(await text()).not.toContain("Paint");
    type("\r", 2000);
    expect(await text()).toMatch(/Shots 3 teal.*All shots fired/s);
  });

  it("begins an option at its initial choice", async () => {
    const { type, text } = fakeTerminal();
    const options = skiff.menu!.options!.map((option) => ({ ...option, initial: "gold" }));
    void playInTerminal({ ...skiff, menu: { options } });
    type("");
    expect(await text()).toMatch(/Paint +‹ gold +›/);
    type("\r");
    expect(await text()).toContain("Shots 0 gold");
  });

  it("splits a long page of help", async () => {
    const { type, text } = fakeTerminal();
    void playInTerminal(skiff);
    type("?");
    expect((await text()).match(/Early|Late/g)).toEqual(Array(100).fill("Early"));
    type(RIGHT);
    expect((await text()).match(/Early|Late/g)).toEqual(Array(100).fill("Late"));
    type(RIGHT);
    expect(await text()).toContain("Press Enter to start");
  });

  it("waits for each turn, and loses none that are typed ahead", async () => {
    const { type, text } = fakeTerminal();
    const playing = playInTerminal(purse);
    type("\r", 3000);
    type("h");
    expect(await text()).toMatch(/Total 0.*Amount ‹ 0 › {2}Try twelve/s);
    type(`12\r3\r${RIGHT}\r50\r`, 3000);
    expect(await text()).toContain("Total 69");
    type("q");
    expect((await playing).inputs).toEqual([
      [1, 12],
      [1, 3],
      [1, 4],
      [1, 50],
    ]);
  });

  it("asks for a path to import or export, and again before it replaces a file", async () => {
    const path = join(scratchFolder(), "my paint.txt");
    writeFileSync(path, "\uFEFFteal");
    const importer = { label: "Import", read: (color) => ({ color }) };
    const exporter = { label: "Export", fileName: "paint.txt", write: () => "exported" };
    const pilots = [{ label: "Idler", create: () => ({ decide: () => ({}) }) }];
    const { type, text } = fakeTerminal();
    const shows = (words: RegExp) =>
      expect.poll(() => [type(""), text()][1], { timeout: 60_000 }).toMatch(words);
    const press = async (label: string) => {
      for (let row = 0; row < 12 && !(await text()).includes(`› ${label}`); row++) type(DOWN);
      type("\r");
    };
    void playInTerminal({ ...skiff, menu: { importer, exporter, pilots } });
    await press("Import");
    type(`${path}q\r`);
    await shows(/cannot read/);
    type(`\r'${path}'\r`);
    await shows(/my paint.txt ✕/);
    type(`\x1b[A${RIGHT}\r`);
    await shows(/Shots 0 teal.*Idler is playing/s);
    type("p");
    await press("Export");
    type(`\x15${path}\r`);
    await shows(/That file exists/);
    expect(readFileSync(path, "utf8")).toContain("teal");
    type("\r");
    await shows(/Saved /);
    expect(readFileSync(path, "utf8")).toBe("exported");
  });

  it("keeps an unfinished game in a folder, for the next run to continue", async () => {
    const folder = scratchFolder();
    const { type, text } = fakeTerminal();
    const playing = playInTerminal(skiff, { folder });
    for (const key of "\r q") type(key);
    await playing;
    void playInTerminal(skiff, { folder });
    await expect
      .poll(() => [type(""), text()][1], { timeout: 60_000 })
      .toMatch(/› Continue.*red · 0:00 · Score 10/s);
  });

  it("refuses a bad setup before touching the screen", async () => {
    const { text } = fakeTerminal();
    await expect(playInTerminal(skiff, { setup: { color: 3 as never } })).rejects.toThrow(/color/);
    expect((await text()).trim()).toBe("");
  });
});

describe("watching in a terminal", () => {
  function recording() {
    const recorder = new Recorder(World.start(skiff));
    for (let step = 1; step <= 900; step++) recorder.step({ fire: step % 300 === 0 });
    return recorder.replay();
  }

  it("can be paused, skipped, stepped and hurried to its ending", async () => {
    const { type, text } = fakeTerminal();
    const watching = watchInTerminal(skiff, recording());
    type(` ${RIGHT}${RIGHT},`, 1000);
    expect(await text()).toMatch(/Shots 1.*Step 599 of 900 {2}Paused/s);
    type("+++ ", 1000);
    expect(await text()).toContain("All shots fired");
    type("q");
    await watching;
  });

  it("stops at the step where the game no longer agrees", async () => {
    const { wait } = fakeTerminal();
    const replay = recording();
    replay.hashes[1] = [120, "0".repeat(16)];
    const watching = watchInTerminal(skiff, replay);
    wait(3000);
    await expect(watching).rejects.toThrow("diverged at step 120");
  });
});
