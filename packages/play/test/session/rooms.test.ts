import { bounded, button, choice, defineGame, Flyer, World } from "@cosmic/core";
import { describe, expect, test } from "vitest";
import { hasTurnButton } from "../../src/input/turn-keys.ts";
import { openText } from "../../src/session/files.ts";
import { closeReplay } from "../../src/session/replays.ts";
import { lan, noticesOf, seatsOf } from "./lan.ts";
import { Disk, mine, openTab } from "./support.ts";

const controls = { shout: button({ keys: ["Space"] }), win: button({ keys: ["KeyQ"] }) };

class Crier extends Flyer {
  tick(step) {
    for (const [player, { name }] of step.seats.entries()) {
      const { pressed } = step.input(controls, player);
      if (pressed.shout) step.say(`Hush, ${name}`, { player });
      if (pressed.win) step.end("won", { winners: [player] });
    }
  }
}

const party = defineGame({
  ...{ name: "party", space: bounded(10, 10), rate: 20, controls, players: 3 },
  online: { minPlayers: 2, dropIn: true },
  kinds: { Crier },
  menu: { log: true, speeds: [0.5, 1, 2] },
  start: (step) => void step.add(new Crier()),
  autopilot: () => ({}),
});

const idsOf = (tab) => tab.menus.current.items.map(({ id }) => id);

/** Ada and Bo, in a match of the party. */
async function friends(...hostPresses: string[]) {
  const room = lan();
  const [ada, bo] = [await room.join({ game: party }), await room.join({ game: party })];
  ada.item("name").set("Ada");
  bo.item("name").set("Bo");
  room.wait(1);
  await ada.press(...(hostPresses.length > 0 ? hostPresses : ["start"]));
  room.wait(3.3);
  return { ...room, ada, bo };
}

async function atTheEnding() {
  const room = await friends();
  room.bo.tap("KeyQ");
  room.wait(2);
  return room;
}

describe("the lobby", () => {
  test("waits for the host, however full it is", async () => {
    const { join, wait } = lan();
    const [ada, bo] = [await join(), await join()];
    ada.item("name").set("Ada");
    wait(10);
    expect([ada.state, bo.state, idsOf(ada)[0]]).toEqual(["lobby", "lobby", "start"]);
    expect(bo.menus.current.lines).toContain("Waiting for Ada to start the game.");
    expect(idsOf(bo)).not.toContain("start");
  });

  test("does not give the friend's seat to a host who opens their own link", async () => {
    const { join, wait } = lan();
    const first = await join();
    const second = await join({ disk: first.disk });
    expect(second.menus.current.lines).toEqual([expect.stringContaining("already in this room")]);
    expect(seatsOf(first)).toEqual(["You · host", "Free"]);
    await second.press("Play here instead");
    wait(0.5);
    expect(seatsOf(second)).toEqual(["You · host", "Free"]);
    expect(first.menus.current.problem).toContain("played elsewhere");
  });

  test("seats two tabs as two players on purpose, each with its own name after a reload", async () => {
    const { join, wait } = lan();
    const first = await join();
    first.item("name").set("Ada");
    const second = await join({ disk: first.disk });
    await second.press("Join as another player");
    wait(0.5);
    second.item("name").set("Bo");
    const [ada, bo] = [await first.reload(), await second.reload()];
    expect([seatsOf(ada), seatsOf(bo)]).toEqual([
      ["You · host", "Bo"],
      ["Ada · host", "You"],
    ]);
  });

  test("plays at the speed that its host chose", async () => {
    const { join, wait } = lan();
    const { disk, session } = await openTab(new Disk(), {}, party);
    session.speed.choose(2);
    const [ada, bo] = [await join({ game: party, disk }), await join({ game: party })];
    expect(bo.menus.current.lines[0]).toContain("×2");
    await ada.press("start");
    wait(4);
    const { steps } = bo.world;
    wait(1);
    expect(bo.world.steps - steps).toBe(40);
  });

  test("of a room that has gone offers a new one", async () => {
    const late = await lan().join({ create: false });
    await late.press("Make a new room");
    expect([late.state, late.item("link").url]).toEqual(["lobby", "the link to /room-1"]);
  });
});

describe("a match", () => {
  test("tells each player their own messages, and names the winner", async () => {
    const { ada, bo, wait } = await friends();
    bo.tap("Space");
    expect([noticesOf(ada), noticesOf(bo)]).toEqual([[], ["Hush, Bo"]]);
    bo.tap("KeyQ");
    wait(2);
    expect(ada.menus.current.title).toMatch(/^Bo w/);
  });

  test("gives the seat back to one who closes the tab and opens the link again", async () => {
    const { bo, join, wait } = await friends("fill");
    bo.close();
    wait(60);
    const again = await join({ game: party, disk: bo.disk, create: false });
    wait(1);
    again.tap("Space");
    expect(noticesOf(again)).toEqual(["Hush, Bo"]);
  });

  test("gives a bot's seat to a latecomer, and the next watches whom they like", async () => {
    const { ada, bo, join, wait } = await friends("fill");
    const [cy, di] = [await join({ game: party, name: "Cy" }), await join({ game: party })];
    wait(1);
    expect(ada.world.seats.map(({ name }) => name)).toEqual(["Ada", "Bo", "Cy"]);
    expect(di.session.pointOfView.followed).toBe("Ada");
    di.session.pointOfView.followNext();
    for (const player of [ada, bo, cy]) player.tap("Space");
    expect([noticesOf(cy), noticesOf(di)]).toEqual([["Hush, Cy"], ["Hush, Bo"]]);
  });

  test("offers no file, and opens none, until it is over", async () => {
    const { ada, bo, wait } = await friends();
    ada.session.pause();
    expect(idsOf(ada)).not.toContain("files");
    expect(() => openText(ada.session, ada.world.save(), "playing")).toThrow("Leave the online");
    bo.tap("KeyQ");
    wait(2);
    expect(idsOf(ada)).toContain("files");
  });

  test("of choices alone has no button for the next turn", () => {
    const games = [{ pick: choice() }, { pick: choice(), knock: button() }];
    const worlds = games.map((controls) => World.start({ ...party, rate: "turns", controls }));
    expect(worlds.map(hasTurnButton)).toEqual([false, true]);
  });
});

describe("the ending", () => {
  test("reconnects after a cut, and keeps a wish for a rematch", async () => {
    const { ada, bo, wait } = await atTheEnding();
    bo.cut();
    await bo.press("restart");
    expect(bo.menus.current.problem).toContain("Reconnecting");
    await ada.press("restart");
    wait(5);
    bo.mend();
    wait(1);
    expect([ada.state, bo.state]).toEqual(["playing", "playing"]);
  });

  test("has a rematch for one whose phone slept on it for minutes", async () => {
    const { ada, bo, wait } = await atTheEnding();
    bo.cut();
    bo.stall(100);
    bo.mend();
    wait(1);
    for (const player of [ada, bo]) await player.press("restart");
    expect([ada.state, bo.state]).toEqual(["playing", "playing"]);
  });

  test("keeps the seat while a replay is open, from the menu or from a file", async () => {
    const { ada, bo, wait } = await atTheEnding();
    await bo.press("files", "watchReplay");
    openText(ada.session, ada.session.match.recorder.save(), "playing");
    wait(40);
    for (const player of [ada, bo]) closeReplay(player.session);
    expect([seatsOf(ada)[1], seatsOf(bo)[0]]).toEqual(["Bo", "Ada"]);
  });

  test("offers a new room when the relay has lost this one", async () => {
    const { ada, relay, wait } = await atTheEnding();
    relay.close();
    wait(0.5);
    await ada.press("Make a new room");
    expect([ada.state, ada.item("name").value]).toEqual(["lobby", "Ada"]);
  });
});

test("a page whose game has thrown leaves its seat", async () => {
  const { pair, wait } = lan();
  const [ada, bo] = await pair({ game: mine });
  bo.session.fail(new Error("a sprite is missing"));
  wait(1);
  expect(ada.session.match.status).toContain("Player 2 has left");
});
