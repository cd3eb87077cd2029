import { readFileSync } from "node:fs";
import { loadWorld } from "@cosmic/core";
import { describe, expect, it } from "vitest";
import { playOn, rewind } from "../../src/session/replays.ts";
import { probe } from "../browser/page/probe.ts";
import { Disk, mine, openTab } from "./support.ts";

const hashesOn = (disk: Disk) => disk.all("game:").map(({ save }) => loadWorld(mine, save).hash());

async function pausedGame(disk = new Disk(), mode = "solo") {
  const tab = await openTab(disk);
  tab.choose("option:0", mode);
  await tab.press("start");
  tab.tap("Space");
  tab.session.pause();
  return tab;
}

describe("an unfinished game", () => {
  const others = {
    "a new game": (tab) => tab.press("mainMenu", "start"),
    Restart: (tab) => tab.press("restart"),
    "playing on from its replay": (tab) => [rewind(tab.session, 2), playOn(tab.session, "playing")],
    async "opening a save"(tab) {
      tab.files.toPick = tab.world.save();
      await tab.press("files", "open", "resume");
    },
  };

  it.each(Object.entries(others))("outlasts %s, played to its end", async (_, begin) => {
    const tab = await pausedGame();
    const hash = tab.world.hash();
    await begin(tab);
    tab.tap("Space");
    tab.session.save();
    tab.tap("KeyQ");
    expect([tab.state, hashesOn(tab.disk)]).toEqual(["ending", [hash]]);
  });

  it("is described by Continue, which counts down and keeps the log", async () => {
    const { disk, world } = await pausedGame(new Disk(), "relay");
    const tab = await openTab(disk);
    expect(tab.item("continue").note).toMatch(/^relay · 0:00 · Score 1 : 0 · .*2023/);
    await tab.press("continue");
    tab.wait(2);
    expect([tab.state, tab.world.hash(), tab.log]).toEqual([
      "countdown",
      world.hash(),
      ["Nugget 1"],
    ]);
    tab.wait(0.5);
    expect(tab.world.steps).toBeGreaterThan(world.steps);
  });

  it("is continued once, however often Continue is pressed", async () => {
    const tab = await openTab((await pausedGame()).disk);
    let starts = 0;
    tab.session.events.on("start", () => starts++);
    tab.item("continue").run();
    await tab.press("continue");
    expect(starts).toBe(1);
  });

  it("becomes two when two tabs play on from it, and finishing one leaves the other", async () => {
    const first = await pausedGame();
    const second = await openTab(first.disk);
    await second.press("continue");
    second.wait(3);
    second.session.pause();
    first.session.resume();
    first.tap("Space");
    first.session.save();
    expect(hashesOn(first.disk)).toEqual([second.world.hash(), first.world.hash()]);
    first.tap("KeyQ");
    expect(hashesOn(first.disk)).toEqual([second.world.hash()]);
  });

  it("keeps its seats in a download, which is still a plain save", async () => {
    const tab = await openTab();
    tab.choose("option:0", "duo");
    tab.choose("seat:0", "Autopilot");
    await tab.press("start");
    tab.wait(1);
    tab.session.pause();
    await tab.press("files", "downloadSave");
    expect(loadWorld(mine, tab.files.downloaded).hash()).toBe(tab.world.hash());
    const other = await openTab();
    other.files.toPick = `\uFEFF${tab.files.downloaded}\r\n`;
    await other.press("import");
    expect([other.state, other.session.match!.lineup.labels]).toEqual([
      "paused",
      ["Autopilot", "Human"],
    ]);
  });

  it("is not stored if it was never stepped, or only bots played", async () => {
    const tab = await openTab();
    await tab.press("start");
    tab.session.goHome();
    tab.choose("seat:0", "Autopilot");
    await tab.press("start");
    tab.wait(6);
    tab.session.close();
    expect(tab.disk.all("game:")).toEqual([]);
  });

  it("goes only when the player confirms, and the title asks for that when there are many", async () => {
    const disk = new Disk();
    for (let game = 0; game < 12; game++) await pausedGame(disk);
    const tab = await openTab(disk);
    expect(tab.menus.current!.status).toContain("12 saved games");
    await tab.press("savedGames");
    await tab.press(tab.menus.current!.items[3].id, "delete", "back", "delete", "confirm");
    expect(disk.all("game:")).toHaveLength(11);
    await tab.press("deleteAll", "confirm");
    expect([tab.menus.current!.id, tab.item("continue")]).toEqual(["title", undefined]);
  });

  it("is resumed paused where there is no title", async () => {
    const { disk, world } = await pausedGame();
    const tab = await openTab(disk, { hasTitle: false });
    expect([tab.state, tab.world.hash()]).toEqual(["paused", world.hash()]);
    expect((await openTab(new Disk(), { hasTitle: false })).state).toBe("playing");
  });
});

it("muting in one tab keeps the keys that another has rebound", async () => {
  const disk = new Disk();
  const [first, second] = [await openTab(disk), await openTab(disk)];
  await first.press("controls");
  first.item("keys 0 dig").bind("KeyK");
  second.session.stores.settings.toggleMute();
  expect(disk.all("settings")).toMatchObject([{ muted: true, bindings: [{ codes: ["KeyK"] }] }]);
});

describe("what the first release stored", () => {
  const text = readFileSync(new URL("fixtures/storage-1.json", import.meta.url), "utf8");
  const released = () => new Disk(JSON.parse(text));
  const pilots = [{ label: "Lefty", create: () => ({ decide: () => ({ turn: -1 }) }) }];
  const game = { ...probe, menu: { ...probe.menu, speeds: [1, 4, 0.5], pilots } };

  it("gives the same settings, scores, game and seats", async () => {
    const tab = await openTab(released(), {}, game);
    const hash = loadWorld(game, JSON.parse(text).save).hash();
    expect([tab.session.speed.current, tab.session.stores.settings.current.muted]).toEqual([
      4,
      true,
    ]);
    expect([tab.item("option:0").chosen, tab.item("seat:0").chosen]).toEqual([0, 1]);
    expect(tab.item("continue").note).toMatch(/^Duo · Lefty, Human · /);
    tab.choose("option:0", "Solo");
    await tab.press("scores");
    expect(tab.item("table").rows.map(([, score]) => score)).toEqual(["2", "1"]);
    await tab.press("back", "continue");
    expect([tab.world.hash(), tab.session.match!.lineup.labels]).toEqual([
      hash,
      ["Lefty", "Human"],
    ]);
    expect(tab.devices.uses("KeyK")).toBe(true);
    expect(tab.disk.names().filter((name) => /^(save|seating|damaged)/.test(name))).toEqual([]);
  });

  it("keeps its save if there is no room for the new record", async () => {
    const disk = released();
    const { write } = disk;
    disk.write = (name, text) => !name.startsWith("game:") && write.call(disk, name, text);
    await openTab(disk, {}, game);
    expect(Object.fromEntries(disk.names().map((name) => [name, disk.read(name)]))).toEqual(
      JSON.parse(text),
    );
  });
});

it("a bot keeps its seat through a replay file", async () => {
  const tab = await openTab();
  tab.session.stores.settings.change(() => ({ choices: ["duo"], seats: ["Human", "Autopilot"] }));
  await tab.press("start");
  tab.wait(1);
  tab.session.pause();
  await tab.press("files", "downloadReplay");
  const other = await openTab();
  other.files.toPick = tab.files.downloaded;
  await other.press("files", "open");
  playOn(other.session);
  expect(other.session.match.lineup.labels).toEqual(["Human", "Autopilot"]);
});

it("a game that another tab has finished does not come back from a tab that had paused it", async () => {
  const first = await openTab();
  await first.press("start");
  first.tap("Space");
  first.session.pause();
  const second = await openTab(first.disk);
  await second.press("continue");
  second.wait(3);
  second.tap("KeyQ");
  first.session.close();
  expect(first.disk.all("game:")).toEqual([]);
});
