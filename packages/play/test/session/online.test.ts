import { bounded, Chooser, choice, defineGame, Flyer, Modal, Playback } from "@cosmic/core";
import { expect, test } from "vitest";
import { closeReplay } from "../../src/session/replays.ts";
import { lan, noticesOf, seatsOf } from "./lan.ts";
import { mine } from "./support.ts";

test("from the lobby, through a game, to a rematch", async () => {
  const { join, wait } = lan();
  const ada = await join();
  expect(ada.menus.current).toMatchObject({ id: "lobby", lines: ["duo", expect.any(String)] });
  expect([ada.item("link").url, seatsOf(ada)]).toEqual([
    "the link to /room",
    ["You · host", "Free"],
  ]);
  ada.item("name").set("<i>Ada</i>");
  const bo = await join();
  await ada.press("start");
  expect(bo.menus.current).toMatchObject({ id: "countdown", title: "3" });
  wait(3.2);
  expect(bo.session.match.status).toMatch(/^You are player 2 · Ping \d+ ms$/);

  // Each has the first player's keys.
  for (const player of [ada, bo, bo]) player.tap("Space");
  ada.tap("KeyQ");
  wait(2);
  for (const player of [ada, bo]) {
    expect(player.menus.current).toMatchObject({ title: "Home", lines: ["Score 1 : 2"] });
    expect(player.log).toEqual(["Nugget 1"]);
  }
  expect([ada, bo].map(({ disk }) => disk.all("profile")[0].profile.gold)).toEqual([1, 2]);
  await bo.press("files");
  await bo.press("downloadReplay");
  const playback = new Playback(mine, bo.files.downloaded);
  playback.seek(playback.lastStep);
  expect(playback.world.hash()).toBe(ada.world.hash());

  const { seed } = ada.world;
  await ada.press("restart");
  await bo.press("watchReplay");
  wait(1);
  expect([ada.state, ada.item("restart").label]).toEqual(["ended", "Waiting for the others"]);
  expect(seatsOf(ada)).toEqual(["You · ready", "Guest"]);
  closeReplay(bo.session);
  expect(seatsOf(bo)).toEqual(["<i>Ada</i> · ready", "You"]);
  await bo.press("restart");
  expect([ada.state, bo.state, bo.world.steps]).toEqual(["playing", "playing", 0]);
  expect(ada.world.seed).toBe(bo.world.seed);
  expect(ada.world.seed).not.toBe(seed);
});

test("a bot takes a free seat, and a latecomer watches", async () => {
  const { join, wait } = lan();
  const ada = await join();
  await ada.press("addBot:0", "start");
  wait(5);
  const cy = await join();
  wait(1);
  expect(cy.session.match.status).toMatch(/^You are watching · 1 watching/);
  cy.tap("KeyQ");
  expect(ada.state).toBe("playing");
  ada.tap("KeyQ");
  wait(2);
  expect(cy.world.score(1)).toBeGreaterThan(10);
  expect([cy.state, cy.item("restart"), cy.disk.all("profile")]).toEqual(["ended", undefined, []]);
});

test("real time offers no slow bot, and uses a promised answer once it has come", async () => {
  const pilots = [
    { label: "Deep", isSlow: true, create: () => expect.unreachable() },
    {
      label: "Quick",
      create: () => ({ sees: "world", decide: async (world) => mine.autopilot(world) }),
    },
  ];
  const { join, wait } = lan();
  const ada = await join({ game: { ...mine, menu: { ...mine.menu, pilots } } });
  const offers = ada.menus.current.items.filter(({ id }) => id.startsWith("addBot"));
  expect(offers.map(({ label }) => label)).toEqual(["Add a bot: Quick"]);
  await ada.press("addBot:0", "start");
  wait(3.2);
  const before = ada.world.score(1);
  for (let step = 0; step < 20; step++) {
    await new Promise(setImmediate);
    wait(0.05);
  }
  expect(ada.world.score(1) - before).toBeGreaterThanOrEqual(9);
});

test("a reload keeps the seat and the log, says nothing twice, and pays once", async () => {
  const { pair, wait } = lan();
  const [first, bo] = await pair();
  first.tap("Space");
  wait(3);
  const ada = await first.reload();
  wait(0.5);
  expect([ada.log, noticesOf(ada)]).toEqual([["Nugget 1"], []]);
  ada.tap("Space");
  ada.tap("KeyQ");
  wait(2);
  expect(bo.world.score(0)).toBe(2);
  const again = await ada.reload();
  wait(2);
  expect([again.state, again.heard]).toEqual(["ended", ["watching"]]);
  expect(again.disk.all("profile")[0].profile).toEqual({ gold: 2, games: 1 });
});

test("the game runs on behind the menu, and leaving tells the others", async () => {
  const { pair, wait, relay } = lan();
  const [ada, bo] = await pair();
  ada.session.pause();
  const { steps } = ada.world;
  wait(1);
  expect(ada.world.steps).toBe(steps + 20);
  await ada.press("leave");
  expect(ada.menus.current.title).toBe("Leave the match?");
  await ada.press("confirm");
  expect([ada.state, ada.menus.current.id]).toEqual(["title", "title"]);
  expect(bo.session.match.status).toContain("Player 1 has left");
  bo.session.close();
  wait(0.2);
  expect(relay.load).toEqual({ rooms: 0, connections: 0 });
});

test("a link that is down is shown, then said to be lost, and can be tried again", async () => {
  const { pair, wait } = lan();
  const [ada, bo] = await pair();
  bo.cut();
  wait(1);
  expect(bo.session.match.status).toContain("Reconnecting");
  expect(ada.session.match.status).toContain("Player 2 is away");
  wait(120);
  expect(bo.menus.current.problem).toContain("The connection was lost");
  expect(bo.session.match.status).toBe("");
  bo.mend();
  await bo.press("rejoin");
  wait(1);
  bo.tap("Space");
  expect(ada.world.score(1)).toBe(1);
});

test("a room that has gone, or plays another version, is said in the page's own words", async () => {
  const { join } = lan();
  const late = await join({ create: false });
  expect(late.menus.current).toMatchObject({
    id: "failure",
    problem: expect.stringContaining("room has gone"),
  });
  await late.press("leave");
  expect(late.state).toBe("title");
  await join();
  const words = { ...late.session.words, onlineFailure: (reason) => `Fehler: ${reason}` };
  const newer = await join({ game: { ...mine, version: 2 }, options: { words } });
  expect(newer.menus.current.problem).toBe("Fehler: other-game");
});

test("a watcher who is given a seat after the ending is not paid on reloading", async () => {
  const { pair, join, wait } = lan();
  const [ada, bo] = await pair();
  bo.tap("Space");
  ada.tap("KeyQ");
  wait(2);
  const cy = await join();
  wait(2);
  await bo.press("leave");
  expect(seatsOf(cy)).toEqual(["Guest", "You"]);
  const again = await cy.reload();
  wait(2);
  expect([again.state, again.heard, again.disk.all("profile")]).toEqual([
    "ended",
    ["watching"],
    [],
  ]);
});

const forTwo = { space: bounded(10, 10), players: 2, controls: { pick: choice() } };

test("a game's own events are all told after a stall, and none again after a reload", async () => {
  class Bell extends Flyer {
    tick(step) {
      if (step.steps % 20 === 0) step.emit({ type: "hour", count: step.steps / 20 });
    }
  }
  const start = (step) => void step.add(new Bell());
  const game = defineGame({ ...forTwo, name: "bell", rate: 20, kinds: { Bell }, start });
  const { pair, wait } = lan();
  const [ada, bo] = await pair({ game });
  const hoursOf = ({ heard }) => heard.map(({ count }) => count);
  ada.stall(4);
  wait(1.3);
  expect([hoursOf(ada), hoursOf(bo)]).toEqual(Array(2).fill([1, 2, 3, 4, 5]));
  const again = await ada.reload();
  wait(1);
  expect(hoursOf(again)).toEqual([6, 7]);
});

test.each([
  ["left", 0, (tab) => tab.press("leave", "confirm")],
  ["been cut off", 29, (tab) => tab.cut()],
])("a modal for a player who has %s does not hold the others up", async (_, heldFor, go) => {
  class Stall extends Modal {
    choices() {
      return ["look", "haggle", "done"].map((id) => ({ id, label: id, player: 1 }));
    }
    choose(id, step) {
      if (id === "done") step.end("won");
    }
  }
  const start = (step) => void step.add(new Stall());
  const game = defineGame({ ...forTwo, name: "stall", rate: 20, kinds: { Stall }, start });
  const { pair, wait } = lan();
  const [ada, bo] = await pair({ game });
  bo.session.pause();
  await go(bo);
  wait(heldFor);
  expect(ada.world.steps).toBeGreaterThan(20 * heldFor);
  wait(2);
  const playback = new Playback(game, ada.session.match.recorder.save());
  playback.seek(playback.lastStep);
  expect([ada.world.ending, playback.world.ending]).toEqual(Array(2).fill({ outcome: "won" }));
});

class Pile extends Chooser {
  stones = 3;
  choices() {
    return [{ id: "take", label: "Take", player: (3 - this.stones) % 2 }];
  }
  choose(_id, step, player) {
    if (--this.stones === 0) step.end("won", { message: `Player ${player + 1} wins` });
  }
}

const pile = defineGame({
  ...forTwo,
  name: "pile",
  rate: "turns",
  kinds: { Pile },
  start: (step) => void step.add(new Pile()),
});
const take = ({ devices: { router } }) => router.pick(router.controllers[0], "take");

test("in a game of alternate choices, only the player to move need do anything", async () => {
  const { pair, wait } = lan();
  const [ada, bo] = await pair({ game: pile });
  expect(bo.session.match.status).toContain("Waiting for Player 1");
  for (const player of [ada, bo, ada]) {
    take(player);
    wait(0.5);
  }
  wait(2);
  expect([bo.menus.current.title, bo.world.steps]).toEqual(["Player 1 wins", 3]);
});

test("when the player to move leaves, one turn is taken for them, and the game waits", async () => {
  const { pair, wait } = lan();
  const [ada, bo] = await pair({ game: pile });
  take(ada);
  wait(0.5);
  bo.session.pause();
  await bo.press("leave", "confirm");
  wait(3);
  expect([ada.world.first(Pile).stones, ada.world.steps]).toEqual([1, 2]);
});
