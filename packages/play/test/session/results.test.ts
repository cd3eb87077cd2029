import { World } from "@cosmic/core";
import { describe, expect, it } from "vitest";
import { closeReplay, playOn, rewind, stepForward } from "../../src/session/replays.ts";
import { Disk, mine, openTab } from "./support.ts";

const scoresOn = (disk: Disk) =>
  disk.all("scores:").flatMap(({ rows }) => rows.map((row) => row.score));
const profileOn = (disk: Disk) => disk.all("profile")[0]?.profile;

async function play(mode: string, keys: string[], disk = new Disk()) {
  const tab = await openTab(disk);
  tab.choose("option:0", mode);
  await tab.press("start");
  tab.tap(...keys);
  return tab;
}

describe("a result", () => {
  it("is stored on the step that the game ends, before its pop-up", async () => {
    const tab = await play("solo", ["Space", "Space"]);
    tab.session.save();
    tab.hold("KeyQ");
    tab.wait(0.05);
    expect([tab.state, tab.menus.current]).toEqual(["ending", undefined]);
    expect([scoresOn(tab.disk), profileOn(tab.disk).gold]).toEqual([[2], 2]);
    expect(tab.disk.all("game:")).toEqual([]);
  });

  it("ranks both who take turns in one seat, in a table that names its mode", async () => {
    const tab = await play("relay", ["Space", "Space", "KeyQ"]);
    tab.wait(2);
    expect(tab.menus.current!.lines).toEqual(["Score 1 : 10 · New high score"]);
    await tab.press("scores");
    expect(tab.menus.current!.lines).toEqual(["relay"]);
    expect(tab.item("table").rows).toEqual([
      [expect.stringContaining("Player 2"), "10"],
      [expect.stringContaining("Player 1"), "1"],
    ]);
  });

  it("ranks the person in a duel, and not the bot", async () => {
    const tab = await openTab();
    tab.choose("option:0", "duo");
    tab.choose("seat:1", "Autopilot");
    await tab.press("start");
    expect(tab.session.match!.status).toBe("Autopilot is playing");
    tab.wait(3);
    expect(tab.session.match!.status).toBe("");
    tab.tap("Space", "KeyQ");
    expect(tab.world.score(1)).toBeGreaterThan(1);
    expect(scoresOn(tab.disk)).toEqual([1]);
  });

  it("counts once when one saved game is finished in two tabs", async () => {
    const first = await play("solo", ["Space"]);
    first.session.pause();
    const second = await openTab(first.disk);
    await second.press("continue");
    second.wait(3);
    first.session.resume();
    for (const tab of [first, second]) tab.tap("Space", "KeyQ");
    expect([second.world.ending?.outcome, scoresOn(first.disk)]).toEqual(["won", [2]]);
    expect(profileOn(first.disk)).toEqual({ gold: 2, games: 1 });
  });

  it("reaches the next game as its profile, without starting another table", async () => {
    const tab = await play("solo", ["Space", "KeyQ"]);
    tab.wait(2);
    await tab.press("restart");
    expect(tab.world.setup.profile).toEqual({ gold: 1, games: 1 });
    tab.tap("Space", "Space", "KeyQ");
    expect(tab.disk.all("scores:")).toHaveLength(1);
  });

  const ways = {
    "stepped in the inspector": (tab) => [stepForward(tab.session), tab.session.resume()],
    rewound: (tab) => [rewind(tab.session, 3), playOn(tab.session, "playing")],
    async "opened from a file"(tab) {
      tab.files.toPick = tab.world.save();
      tab.session.pause();
      await tab.press("files", "open", "resume");
    },
    async "imported, even after Restart"(tab) {
      tab.files.toPick = "Ada";
      tab.session.pause();
      await tab.press("files", "open", "start");
      tab.session.restart();
    },
  };

  it.each(Object.entries(ways))("is neither ranked nor paid if the game was %s", async (_, way) => {
    const first = await play("solo", ["Space"]);
    await way(first);
    first.tap("Space");
    first.session.close();
    const tab = await openTab(first.disk);
    await tab.press("continue");
    tab.wait(3);
    tab.tap("Space", "KeyQ");
    expect(tab.world.ending).toBeDefined();
    expect([scoresOn(tab.disk), profileOn(tab.disk)]).toEqual([[], undefined]);
  });

  it.each([
    ["a setup that the menu offers", {}, [[1]]],
    ["a setup of its own", { name: "Ada" }, []],
  ])("after Restart from a file with %s", async (_, setup, tables) => {
    const tab = await openTab();
    tab.files.toPick = World.start(mine, { setup }).save();
    await tab.press("files", "open", "restart");
    tab.tap("Space", "KeyQ");
    const scores = tab.disk.all("scores:").map(({ rows }) => rows.map(({ score }) => score));
    expect(scores).toEqual(tables);
  });

  it.each([
    [["Human", "Human"], 1],
    [["Human", "Autopilot"], 0],
    [["Autopilot", "Human"], 0],
  ])("that the team %j shares is entered %d times", async (seats, times) => {
    const team = { ...mine, menu: { ...mine.menu, contestants: () => 1 } };
    const tab = await openTab(new Disk(), {}, team);
    tab.session.stores.settings.change(() => ({ choices: ["duo"], seats }));
    await tab.press("start");
    tab.tap("Space", "KeyQ");
    tab.wait(12);
    expect([tab.state, scoresOn(tab.disk).length]).toEqual(["ended", times]);
  });

  it("is not recorded again by watching its replay, and is still shown afterwards", async () => {
    const tab = await play("solo", ["Space", "KeyQ"]);
    const ends = [];
    tab.session.events.on("end", ({ mode }) => ends.push(mode));
    tab.wait(2);
    await tab.press("files", "watchReplay");
    tab.wait(2);
    closeReplay(tab.session);
    expect([ends, profileOn(tab.disk).games]).toEqual([["replay"], 1]);
    expect(tab.menus.current!.lines).toEqual(["Score 1 · New high score"]);
  });
});

describe("a profile", () => {
  it("that could not be read back is refused, and the last one stays", async () => {
    const { disk, session } = await play("solo", ["Space", "KeyQ"]);
    expect(() => session.stores.profile.write({ gold: Infinity })).toThrow(
      "profile: gold: expected a finite number, found Infinity",
    );
    expect(profileOn(disk).gold).toBe(1);
  });

  it("is migrated", async () => {
    const disk = new Disk({ profile: '{"version":1,"profile":{"coins":7}}' });
    const migrations = { 1: (profile) => Object.assign(profile, { gold: profile.coins }) };
    const tab = await openTab(
      disk,
      {},
      { ...mine, profile: { ...mine.profile, version: 2, migrations } },
    );
    expect(tab.world.setup.profile.gold).toBe(7);
  });

  it("that is not JSON is set aside under a free name", async () => {
    const text = "{oops";
    const disk = new Disk({ profile: text, "damaged:profile": "an earlier one" });
    const tab = await openTab(disk);
    expect(tab.notices).toEqual([expect.stringContaining("set aside")]);
    await tab.press("start");
    tab.tap("Space", "KeyQ");
    expect([disk.read("damaged:profile"), disk.read("damaged:profile:2")]).toEqual([
      "an earlier one",
      text,
    ]);
    expect(profileOn(disk).gold).toBe(1);
  });

  it("that is bad stays where it is if there is no room to move it", async () => {
    const disk = new Disk({ profile: "{oops" });
    const { write } = disk;
    disk.write = (name, text) => !name.startsWith("damaged") && write.call(disk, name, text);
    const tab = await play("solo", ["Space", "KeyQ"], disk);
    expect([disk.read("profile"), tab.session.stores.profile.read().gold]).toEqual(["{oops", 1]);
  });
});
