import { readFileSync } from "node:fs";
import { Flyer } from "@cosmic/core";
import * as v from "valibot";
import { describe, expect, it } from "vitest";
import { Disk, mine, openTab, type Tab } from "./support.ts";

const released = JSON.parse(
  readFileSync(new URL("fixtures/storage-2.json", import.meta.url), "utf8"),
);
const textsOn = (disk: Disk) =>
  Object.fromEntries(disk.names().map((name) => [name, disk.read(name)]));
const chosenIn = (tab: Tab, id: string) => tab.item(id).choices[tab.item(id).chosen];

/** Unlike a mine, it does not ask for one particular setup. */
class Pit extends mine.kinds.Mine {
  override tick(step) {
    const { pressed } = step.input(mine.controls);
    if (pressed.dig) this.first++;
    if (pressed.leave) step.end("won");
  }
}

/** The game after an update that adds to its setup, or changes a field of it. */
function withSetup(fields) {
  const setup = v.object({ ...fields, ...mine.setup.entries, ...fields });
  return { ...mine, setup, kinds: { Mine: Pit }, start: (step) => step.add(new Pit()) };
}

function withProfile(fields, definition = {}) {
  const validator = v.object({ ...mine.profile.validator.entries, ...fields });
  const update = (profile, world) => ({ ...profile, gold: profile.gold + world.score() });
  const profile = { validator, update, ...definition };
  return { ...withSetup({ profile: v.optional(validator, {}) }), profile };
}

async function finishGame(disk: Disk, game, digs = 1, options = {}) {
  const tab = await openTab(disk, options, game);
  await tab.press("start");
  tab.tap(...Array(digs).fill("Space"), "KeyQ");
  return tab;
}

async function tableIn(disk: Disk, game, options = {}) {
  const tab = await openTab(disk, options, game);
  await tab.press("scores");
  return tab.item("table")?.rows.map(([, score]) => Number(score)) ?? [];
}

const hard = v.optional(v.boolean(), false);

describe("what the second release stored", () => {
  it("gives the same settings, profile and game", async () => {
    const tab = await openTab(new Disk(released));
    expect([chosenIn(tab, "option:0"), chosenIn(tab, "seat:1")]).toEqual(["duo", "Autopilot"]);
    expect(tab.session.stores.settings.current).toMatchObject({
      muted: true,
      bindings: [{ codes: ["KeyK"] }],
    });
    expect(tab.session.stores.profile.read()).toEqual({ gold: 9, games: 3 });
    await tab.press("continue");
    expect([tab.world.score(), tab.log, tab.notices]).toEqual([2, ["Nugget 1", "Nugget 2"], []]);
    tab.wait(3);
    tab.session.close();
    expect(tab.disk.all("game:")).toHaveLength(1);
  });

  it.each([
    ["unchanged", {}],
    ["with a new field", { hard }],
    [
      "with several, and one in a group",
      { hard, fog: hard, rules: v.optional(v.object({ hard }), {}) },
    ],
  ])("keeps its high scores for a setup that is %s", async (_, fields) => {
    const [disk, game] = [new Disk({ ...released, settings: undefined }), withSetup(fields)];
    expect(await tableIn(disk, game)).toEqual([5, 3]);
    await finishGame(disk, game, 4);
    expect(await tableIn(disk, game)).toEqual([5, 4, 3]);
    expect(await tableIn(disk, game, { setup: { name: "Ada" } })).toEqual([]);
  });

  it("is never written over where a page of that release would trim it", async () => {
    const { disk } = await finishGame(new Disk({ ...released, settings: undefined }), mine);
    const names = Object.keys(released).filter((name) => /^(profile|scores)/.test(name));
    expect(names.map((name) => disk.read(name))).toEqual(names.map((name) => released[name]));
    expect((await openTab(disk)).world.setup.profile.gold).toBe(10);
  });
});

describe("high scores", () => {
  it("are shared by builds with and without an optional field, while it is at its default", async () => {
    const [disk, newer] = [new Disk(), withSetup({ hard })];
    await finishGame(disk, mine, 1);
    await finishGame(disk, newer, 2);
    await finishGame(disk, newer, 9, { setup: { hard: true } });
    await finishGame(disk, mine, 3);
    expect(await tableIn(disk, mine)).toEqual([3, 2, 1]);
    expect(await tableIn(disk, newer)).toEqual([3, 2, 1]);
    expect(await tableIn(disk, newer, { setup: { hard: true } })).toEqual([9]);
  });

  it("are shared by setups that the game calls equally hard, in any release", async () => {
    const sharesScoresWith = () => [{ name: "" }, { name: "Ada" }];
    const game = { ...mine, menu: { ...mine.menu, sharesScoresWith } };
    const [disk, ada] = [
      new Disk({ ...released, settings: undefined }),
      { setup: { name: "Ada" } },
    ];
    await finishGame(disk, game, 4, ada);
    expect(await tableIn(disk, game, ada)).toEqual([5, 4, 3]);
    expect(await tableIn(disk, game)).toEqual([5, 4, 3]);
  });

  it("stay with their setup when a default changes", async () => {
    const { disk } = await finishGame(new Disk(), withSetup({ hard }));
    const harder = withSetup({ hard: v.optional(v.boolean(), true) });
    expect(await tableIn(disk, harder)).toEqual([]);
    expect(await tableIn(disk, harder, { setup: { hard: false } })).toEqual([1]);
  });

  it("follow a migration that renumbers the levels", async () => {
    const [disk, first] = [new Disk(), withSetup({ level: v.optional(v.number(), 1) })];
    await finishGame(disk, first, 7, { setup: { level: 2 } });
    const migrations = {
      1({ setup }) {
        if (setup.level >= 2) setup.level++;
      },
    };
    const second = { ...first, version: 2, migrations };
    await finishGame(disk, second, 1, { setup: { level: 2 } });
    expect(await tableIn(disk, second, { setup: { level: 2 } })).toEqual([1]);
    expect(await tableIn(disk, second, { setup: { level: 3 } })).toEqual([7]);
    expect(await tableIn(disk, first, { setup: { level: 2 } })).toEqual([7]);
  });

  it("outlast the retuning of a table's entry that the setup holds", async () => {
    const build = (power) => {
      const PICKS = { iron: { power } };
      return {
        ...withSetup({ pick: v.optional(v.any(), () => PICKS.iron) }),
        resources: { PICKS },
      };
    };
    const { disk } = await finishGame(new Disk(), build(1));
    expect(await tableIn(disk, build(2))).toEqual([1]);
  });
});

describe("an older page", () => {
  it.each([
    ["a later version", withProfile({}, { version: 2 }), 0],
    [
      "a field that it would trim",
      withProfile({ pets: v.optional(v.array(v.string()), ["cat"]) }),
      5,
    ],
    ["a value that it would refuse", withProfile({ games: v.optional(v.string(), "many") }), 0],
  ])("leaves a profile with %s as it is, and says so", async (_, newer, gold) => {
    const { disk } = await finishGame(new Disk(), newer, 5);
    const stored = disk.read("profile:v2");
    const older = await openTab(disk);
    expect(older.notices).toEqual([expect.stringMatching(/profile.*another version/)]);
    await older.press("start");
    older.tap("Space", "KeyQ");
    expect(older.session.stores.profile.read().gold).toBe(gold + 1);
    expect(disk.read("profile:v2")).toBe(stored);
    expect((await openTab(disk, {}, newer)).world.setup.profile.gold).toBe(5);
  });

  it("that is already open does not write over what a newer tab has stored since", async () => {
    const older = await openTab();
    await older.press("start");
    await finishGame(older.disk, withProfile({ pets: v.optional(v.number(), 1) }), 5);
    older.tap("Space", "KeyQ");
    expect(older.disk.all("profile").map(({ profile }) => profile)).toEqual([
      { gold: 5, games: 0, pets: 1 },
    ]);
  });

  it("keeps the fields that it does not know, in every record", async () => {
    const first = await finishGame(new Disk(), mine);
    const { disk } = first;
    first.session.restart();
    first.tap("Space");
    first.session.stores.settings.toggleMute();
    first.session.close();
    const names = disk.names().filter((name) => disk.read(name)!.startsWith("{"));
    for (const name of names)
      disk.write(name, JSON.stringify({ ...JSON.parse(disk.read(name)!), later: 1 }));
    const before = textsOn(disk);
    const tab = await openTab(disk);
    await tab.press("continue");
    tab.wait(3);
    tab.session.stores.settings.toggleMute();
    tab.session.start();
    tab.tap("Space", "Space", "KeyQ");
    const kept = names.filter(
      (name) => disk.read(name) !== before[name] && JSON.parse(disk.read(name)!).later,
    );
    expect(kept.map((name) => name.split(":")[0]).sort()).toEqual([
      "game",
      "profile",
      "scores",
      "settings",
    ]);
  });

  it("does not forget choices that it refuses", async () => {
    const newer = await openTab();
    newer.choose("option:0", "slow");
    await openTab(newer.disk, {}, withSetup({ mode: v.optional(v.literal("solo"), "solo") }));
    expect(chosenIn(await openTab(newer.disk), "option:0")).toBe("slow");
  });
});

it.each([
  ["now", undefined],
  ["by the second release", released.settings],
])(
  "a choice that was stored %s stays with its option when another is added before it",
  async (_, settings) => {
    const tab = await openTab(new Disk({ settings }));
    if (!settings) tab.choose("option:0", "duo");
    const choices = ["", "Ada"].map((name) => ({ label: name || "Nobody", setup: { name } }));
    const menu = { ...mine.menu, options: [{ label: "Name", choices }, ...mine.menu.options] };
    const later = await openTab(tab.disk, {}, { ...mine, menu });
    expect([chosenIn(later, "option:0"), chosenIn(later, "option:1")]).toEqual(["Nobody", "duo"]);
  },
);

describe("a save that needs a migration, and has none", () => {
  class Renamed extends Flyer {
    nuggets = 0;
  }
  const broken = {
    ...mine,
    kinds: { Mine: Renamed },
    start: (step) => step.add(new Renamed()),
    score: undefined,
  };

  async function unfinished(options = {}) {
    const tab = await openTab(new Disk(), options);
    await tab.press("start");
    tab.tap("Space");
    tab.session.close();
    return tab.disk;
  }

  it.each([true, false])(
    "is kept, with plain words for the player (title: %s)",
    async (hasTitle) => {
      const disk = await unfinished();
      const [before, causes] = [disk.all("game:"), []];
      const tab = await openTab(
        disk,
        { hasTitle, report: ({ message }) => causes.push(message) },
        broken,
      );
      const [said] = hasTitle ? [tab.menus.current!.problem] : tab.notices;
      expect(said).toMatch(
        /^The saved game cannot be opened, and has been kept\. It is from another version[^(]*$/,
      );
      expect(causes).toEqual([expect.stringContaining("add a migration")]);
      tab.wait(6);
      expect(disk.all("game:")).toEqual(expect.arrayContaining(before));
    },
  );
});

describe.each([true, false])("an author's play-test (title: %s)", (hasTitle) => {
  class Bat extends Flyer {}

  /** A game whose one flyer has these fields, and counts digs in the first of them. */
  function build(fields, more = {}) {
    const [counter] = Object.keys(fields);
    class Mine extends Flyer {
      constructor() {
        super();
        Object.assign(this, fields);
      }
      tick(step) {
        if (!step.input(mine.controls).pressed.dig) return;
        this[counter]++;
        if (more.Bat) step.add(new Bat());
      }
    }
    const start = (step) => step.add(new Mine());
    return { ...mine, kinds: { Mine, ...more }, start, score: undefined };
  }

  /** Reloads into each build in turn and digs once. Gives what the author finds on arriving. */
  async function edit(...builds) {
    const options = { drafts: new Disk(), hasTitle, isDevelopment: true };
    const found = [];
    for (const game of builds) {
      const tab = await openTab(new Disk(), options, game);
      if (tab.state === "title") await tab.press("start");
      const problem = tab.menus.current?.problem;
      found.push(problem ?? { ...tab.world.first(game.kinds.Mine), news: tab.notices[0] });
      tab.tap("Space");
      tab.session.close();
    }
    return found.slice(1);
  }

  const first = build({ gold: 0 });

  it("goes on when a field is added, and when that is undone", async () => {
    expect(await edit(first, build({ gold: 0, mana: 3 }), first)).toMatchObject([
      { gold: 1, mana: 3 },
      { gold: 2, news: expect.stringMatching(/without Mine.mana.*migration/) },
    ]);
  });

  it("goes on when a field is renamed, and has its value again when that is undone", async () => {
    const found = await edit(first, build({ coins: 0 }), first, first);
    expect(found).toMatchObject([{ coins: 0 }, { gold: 1 }, { gold: 2 }]);
  });

  it("goes back to before a class was added, when that is undone", async () => {
    const found = await edit(first, first, build({ gold: 0 }, { Bat }), first);
    expect(found.at(-1)).toMatchObject({ gold: 2, news: expect.stringContaining("Went back") });
  });

  it("waits for a retyped field to be undone", async () => {
    expect(await edit(first, build({ gold: "" }), first)).toMatchObject([
      expect.stringMatching(/gold.*add a migration/),
      { gold: 1 },
    ]);
  });
});

describe("a field that cannot be saved", () => {
  class Shot extends Flyer {
    owner = null;
    tick(step) {
      this.owner = step.steps >= 3 && step.steps < 300 ? step.first(mine.kinds.Mine) : null;
    }
  }
  const start = (step) => [mine.start(step), step.add(new Shot())];
  const game = { ...mine, kinds: { ...mine.kinds, Shot }, start };

  it("stops its author at once, with a replay to download", async () => {
    const tab = await openTab(new Disk(), { isDevelopment: true }, game);
    await tab.press("start");
    tab.wait(1);
    expect([tab.world.steps, tab.menus.current!.problem]).toEqual([
      3,
      expect.stringMatching(/Shot.*owner/),
    ]);
    expect(tab.notices).toEqual([]);
    await tab.press("downloadReplay");
    expect(JSON.parse(tab.files.downloaded).inputs[0][0]).toBe(3);
  });

  it("never stops a player, who is told once, and is saved when it can be", async () => {
    const causes = [];
    const tab = await openTab(new Disk(), { report: (cause) => causes.push(cause) }, game);
    await tab.press("start");
    tab.wait(12);
    expect([tab.state, tab.notices, causes.length]).toEqual([
      "playing",
      [expect.stringContaining("play on")],
      1,
    ]);
    tab.wait(9);
    expect(tab.disk.all("game:")).toHaveLength(1);
  });
});
