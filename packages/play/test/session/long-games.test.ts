import { button, choice, defineGame, Flyer, Modal } from "@cosmic/core";
import { describe, expect, it } from "vitest";
import { Disk, mine, openTab, type Tab } from "./support.ts";

const keys = {
  dig: "Space",
  rest: "KeyR",
  fall: "KeyF",
  leave: "KeyQ",
  bank: "KeyB",
  shop: "KeyS",
};
const controls = Object.fromEntries(
  Object.entries(keys).map(([name, key]) => [name, button({ keys: [key] })]),
);

class Quest extends Flyer {
  depth = 0;
  isInShop = false;

  tick(step) {
    const { pressed } = step.input(controls);
    if (pressed.dig) step.say(`Depth ${++this.depth}`);
    if (pressed.rest) step.checkpoint();
    if (pressed.bank) step.changeProfile(100);
    if (pressed.shop) this.isInShop = !this.isInShop;
    if (pressed.fall || pressed.leave) step.end(pressed.fall ? "lost" : "won");
  }
}

const quest = defineGame({
  ...mine,
  kinds: { Quest },
  controls,
  start: (step) => void step.add(new Quest()),
  score: (world) => world.first(Quest)!.depth,
  autopilot: (world) => ({ bank: world.steps === 1 }),
  profile: {
    ...mine.profile,
    apply: (profile, gold) => ({ ...profile, gold: profile.gold + gold }),
  },
  menu: {
    ...mine.menu,
    speeds: [0.5, 1, 8],
    describe: (world) => `Depth ${world.score()}`,
    isSaved: (world) => !world.first(Quest)!.isInShop,
  },
});

const open = (disk = new Disk(), options = {}) => openTab(disk, options, quest);
const described = (disk: Disk, prefix = "game:") =>
  disk.all(prefix).map(({ description }) => description);
const profileIn = (tab: Tab) => tab.session.stores.profile.read();

async function play(...codes: string[]) {
  const tab = await open();
  await tab.press("start");
  tab.tap(...codes);
  tab.wait(2);
  return tab;
}

/** Presses buttons that lead into a game, and plays on after the countdown. */
async function goOn(tab: Tab, buttons: string[], ...codes: string[]) {
  await tab.press(...buttons);
  tab.wait(3);
  tab.tap(...codes);
  tab.wait(2);
}

it("a game that is continued at a dialogue has no countdown", async () => {
  class Talk extends Modal {
    choices() {
      return [{ id: "next", label: "Next" }];
    }

    choose() {}
  }
  const start = (step) => void [new Quest(), new Talk()].map((flyer) => step.add(flyer));
  const tale = defineGame({
    ...quest,
    kinds: { Quest, Talk },
    controls: { ...controls, pick: choice() },
    start,
  });
  const first = await openTab(new Disk(), {}, tale);
  await first.press("start");
  first.wait(6);
  const second = await openTab(first.disk, {}, tale);
  await second.press("continue");
  expect(second.session.state.type).toBe("playing");
});

describe("a checkpoint", () => {
  it("is the first way on after a loss, and becomes the saved game", async () => {
    const tab = await play("Space", "KeyR", "Space", "KeyF");
    expect(tab.menus.current!.items[0]).toMatchObject({ id: "checkpoint", rank: "main" });
    expect(described(tab.disk)).toEqual(["Depth 1"]);
    await goOn(tab, ["checkpoint"], "Space", "Space", "KeyF");
    await goOn(tab, ["checkpoint"]);
    expect([tab.state, tab.log, described(tab.disk)]).toEqual([
      "playing",
      ["Depth 1"],
      ["Depth 1"],
    ]);
  });

  it("outlasts a reload, and can be gone back to from the pause menu", async () => {
    const first = await play("KeyR", "Space");
    first.session.close();
    const tab = await open(first.disk);
    await goOn(tab, ["continue"], "Space");
    tab.session.pause();
    await goOn(tab, ["checkpoint"]);
    tab.session.save();
    expect(described(tab.disk)).toEqual(["Depth 0"]);
  });

  it("pays once, and ranks the best try once, however often it is returned to", async () => {
    const tab = await play("Space", "KeyR", "KeyB", "Space", "Space", "KeyF");
    await goOn(tab, ["checkpoint"], "KeyB", "KeyF");
    expect(profileIn(tab)).toEqual({ gold: 100, games: 0 });
    await goOn(tab, ["checkpoint"], "KeyB", "KeyB", "Space", "KeyQ");
    expect(profileIn(tab)).toEqual({ gold: 202, games: 1 });
    expect([
      tab.disk.all("scores:")[0].rows.map(({ score }) => score),
      described(tab.disk),
    ]).toEqual([[3], []]);
  });

  it("can be given up, which pays for the game", async () => {
    const tab = await play("KeyR", "Space", "KeyF");
    await tab.press("giveUp");
    expect([profileIn(tab).gold, tab.item("checkpoint"), described(tab.disk)]).toEqual([
      1,
      undefined,
      [],
    ]);
  });
});

describe("a slot", () => {
  async function saveAs(tab: Tab, name: string) {
    tab.session.pause();
    await tab.press("saveGame");
    tab.item("slotName").set(name);
    await tab.press("save");
  }

  it("stays as it is, and makes no copies, however often it is loaded", async () => {
    const tab = await play("Space");
    await saveAs(tab, "Before the boss");
    const slots = tab.disk.all("slot:");
    for (let load = 0; load < 8; load++) {
      await goOn(tab, ["savedGames", "Before the boss", "Load"], "Space");
      tab.session.pause();
    }
    expect([tab.disk.all("slot:"), described(tab.disk)]).toEqual([slots, ["Depth 2"]]);
  });

  it("outlasts its game's end, which pays once", async () => {
    const tab = await play("Space");
    await saveAs(tab, "__proto__");
    await goOn(tab, ["resume"], "KeyB", "KeyF");
    await goOn(tab, ["savedGames", "__proto__", "Load"], "KeyB", "Space", "KeyQ");
    expect([profileIn(tab), described(tab.disk, "slot:")]).toEqual([
      { gold: 101, games: 1 },
      ["Depth 1"],
    ]);
  });

  it("is replaced only when the player confirms", async () => {
    const tab = await play("Space");
    await saveAs(tab, "Home");
    await goOn(tab, ["resume"], "Space");
    await saveAs(tab, " home ");
    expect([tab.menus.current!.id, described(tab.disk, "slot:")]).toEqual(["confirm", ["Depth 1"]]);
    await tab.press("confirm");
    await saveAs(tab, "");
    expect(tab.disk.all("slot:").map(({ slot, description }) => `${slot}: ${description}`)).toEqual(
      ["home: Depth 2", "Save 1: Depth 2"],
    );
  });

  it("that does not fit is not said to be saved", async () => {
    const tab = await play("Space");
    tab.disk.isFull = true;
    await saveAs(tab, "Home");
    expect(tab.menus.current!.problem).toContain("could not be stored");
  });
});

it("a file is one saved game however often it is opened, and its ending says why it is not ranked", async () => {
  const tab = await open();
  tab.files.toPick = (await play("Space")).world.save();
  for (let load = 0; load < 8; load++) {
    tab.session.pause();
    await goOn(tab, ["files", "open", "resume"], "Space");
  }
  tab.session.save();
  expect(described(tab.disk)).toEqual(["Depth 2"]);
  tab.tap("KeyB", "KeyQ");
  tab.wait(2);
  expect([tab.menus.current!.lines[1], profileIn(tab).gold]).toEqual([
    expect.stringContaining("Not ranked"),
    0,
  ]);
});

it("ten Restarts keep only the game that went furthest", async () => {
  const tab = await play();
  for (let restart = 0; restart < 10; restart++) {
    tab.tap(...Array(restart === 3 ? 20 : 1).fill("Space"));
    tab.session.restart();
  }
  expect(described(tab.disk)).toEqual(["Depth 20"]);
});

it("Restart never discards a long game", async () => {
  const tab = await play();
  for (const seconds of [301, 320]) {
    tab.wait(seconds);
    tab.session.restart();
  }
  expect(described(tab.disk)).toHaveLength(2);
});

it("a shop is not a saved game, and what is bought there is stored at once", async () => {
  const tab = await play("Space");
  tab.session.save();
  tab.tap("KeyS", "KeyB");
  const again = await open(tab.disk, { hasTitle: false });
  expect([described(tab.disk), again.state, again.world.setup.profile.gold]).toEqual([
    [],
    "playing",
    100,
  ]);
});

it("a bot's game changes no profile", async () => {
  const tab = await open();
  tab.choose("seat:0", "Autopilot");
  await goOn(tab, ["start"]);
  expect(profileIn(tab).gold).toBe(0);
});

it("with no title, a game that the player has left does not come back by itself", async () => {
  const tab = await open(new Disk(), { hasTitle: false });
  tab.tap("Space");
  tab.session.restart();
  tab.tap("KeyF");
  tab.session.close();
  const again = await open(tab.disk, { hasTitle: false });
  expect([again.world.steps, described(tab.disk)]).toEqual([0, ["Depth 1"]]);
});

it("a save keeps its speed, in storage and in a file", async () => {
  const tab = await play("Space");
  tab.session.pause();
  tab.choose("speed", "×0.5");
  await tab.press("files", "downloadSave", "back", "mainMenu");
  tab.choose("seat:0", "Autopilot");
  tab.choose("speed", "×8");
  await goOn(tab, ["start"]);
  expect(tab.session.loop.speed).toBe(8);
  const later = await open(tab.disk);
  await goOn(later, ["continue"]);
  expect(later.session.loop.speed).toBe(0.5);
  later.session.speed.choose(8);
  later.session.pause();
  later.files.toPick = tab.files.downloaded;
  await later.press("files", "open");
  expect(later.session.speed.current).toBe(0.5);
});

it("after a file is imported, Enter starts that and does not continue another game", async () => {
  const tab = await play("Space");
  tab.session.goHome();
  tab.files.toPick = "Ada";
  await tab.press("import");
  expect([tab.item("start").rank, tab.item("continue").rank]).toEqual(["main", "major"]);
});
