import { button, defineGame } from "@cosmic/core";
import { PROTOCOL_VERSION } from "@cosmic/net/internal";
import { describe, expect, test } from "vitest";
import { controls, mixing } from "./support/games.ts";
import { Network } from "./support/network.ts";

const steady = () => ({ turn: 1 });
const holders = ({ peer }) => peer.seats.map(({ holder, name }) => `${holder} ${name}`.trim());
const mine = ({ peer }) => peer.seats.map(({ isMine }) => isMine);

/** Joins a room with no peer behind the connection. */
function intruder(network, { path = "/room", ...arrival } = {}) {
  const socket = network.raw(path);
  const terms = network.machines[0].peer.proposal;
  const token = `intruder-${network.random.integer(1e8, 1e9)}`;
  socket.say("join", PROTOCOL_VERSION, {
    token,
    name: "",
    profile: "",
    create: true,
    autoStart: true,
    takeOver: true,
    terms,
    resume: [0, 0],
    ...arrival,
  });
  return socket;
}

function expectClosed(socket, reason, words) {
  expect(socket.heard.at(-1)).toEqual(["closed", reason, expect.stringMatching(words)]);
  expect(socket.isClosed).toBe(true);
}

describe("the lobby", () => {
  test("waits for every seat, and a later arrival takes the room's seed and setup", () => {
    const network = new Network();
    const first = network.add({ name: "Ada", seed: 7, setup: { seats: 3 } });
    const second = network.add({ name: "Bo", seed: 8 });
    network.run(5000);
    expect(first.peer.status).toBe("lobby");
    expect(holders(first)).toEqual(["person Ada", "person Bo", "free"]);
    expect(mine(second)).toEqual([false, true, false]);
    network.add();
    network.run(1000);
    expect(second.peer.match.confirmed).toMatchObject({ seed: 7, players: 3 });
    expect(second.peer.status).toBe("playing");
  });

  test("counts down", () => {
    const network = new Network();
    const first = network.add({ countdown: 3 });
    network.add();
    network.run(1000);
    expect(first.peer.status).toBe("countdown");
    expect(first.peer.match.countdown).toBeCloseTo(2, 0);
  });

  test("seats bots, which go to another player when their owner is cut off", () => {
    const network = new Network();
    const input = (_, seat) => ({ turn: seat / 4 });
    const first = network.add({ setup: { seats: 4 }, input });
    const second = network.add({ input });
    first.peer.seatBot(2, "Robo");
    first.peer.seatBot(1, "Usurper");
    network.run(100);
    second.peer.freeSeat(2);
    network.run(100);
    expect(holders(second)).toEqual(["person", "person", "bot Robo", "free"]);
    second.peer.seatBot(3, "Tin");
    network.run(1000);
    const again = first.reload();
    network.run(1000);
    expect([mine(again), mine(second)]).toEqual([
      [true, false, false, false],
      [false, true, true, true],
    ]);
    expect(second.settled.at(-1)).toEqual(["", "0.25,0,null", "0.5,0,null", "0.75,0,null"]);
  });

  test("holds the seat of one who is cut off for a while, and then gives it to a watcher", () => {
    const network = new Network();
    const [first, second] = [network.add({ setup: { seats: 3 } }), network.add()];
    second.quit();
    network.add({ name: "Cy" });
    const watcher = network.add({ name: "Di" });
    network.run(25_000);
    expect([first.peer.status, first.peer.watchers]).toEqual(["lobby", 1]);
    network.run(6000);
    expect(holders(first)).toEqual(["person", "person Di", "person Cy"]);
    expect(watcher.peer.status).toBe("playing");
  });

  test("keeps names as one short line of text", () => {
    const network = new Network();
    const first = network.add({ name: " <b>A</b>\u001b[2J\r\n\u202eda " });
    expect(first.peer.seats[0].name).toBe("<b>A</b> [2J da");
    first.peer.rename("🚀".repeat(100));
    network.run(100);
    expect(first.peer.seats[0].name).toBe("🚀".repeat(24));
  });

  test.each([
    [{ name: "chess" }, "This room is playing another game: mixing, not chess."],
    [{ version: 2 }, "This room is playing version 1 of mixing, and this is version 2."],
    [{ controls: { ...controls, jump: button() } }, /with other controls/],
    [{ players: 3 }, /cannot play that room: expected 3 seats/],
  ])("turns away another game: %o", (change, words) => {
    const network = new Network();
    const first = network.add();
    const { peer } = network.add({ game: defineGame({ ...mixing, ...change }) });
    expect([peer.status, peer.failure.reason]).toEqual(["failed", "other-game"]);
    expect(peer.failure.message).toMatch(words);
    network.run(1000);
    expect(first.peer.failure).toBeUndefined();
  });
});

describe("a match", () => {
  test("is watched by a latecomer, from a log of many pages", () => {
    const network = new Network();
    const input = () => ({ aim: { x: network.random.between(0, 100), y: 0 } });
    const [first] = [0, 1].map(() => network.add({ input, steps: 9000 }));
    network.run(145_000);
    const watcher = network.add({ steps: 9000, input: () => expect.unreachable() });
    network.untilFinished();
    expect(mine(watcher)).toEqual([false, false]);
    expect(first.peer.watchers).toBe(1);
    expect(watcher.hash).toBe(first.hash);
  });

  test("gives a seat back only for its token, and to the newest tab that has it", () => {
    const network = new Network();
    const [first, second] = [network.add(), network.add()];
    network.run(1000);
    second.quit();
    expect(mine(network.add())).toEqual([false, false]);
    const back = second.reload();
    expect(mine(back)).toEqual([false, true]);
    const twin = network.add({ token: "token-of-machine-0" });
    network.run(100);
    expect(mine(twin)).toEqual([true, false]);
    expect(first.peer.failure.reason).toBe("replaced");
  });

  test.each(["7,0,null", "1,0", "{", '1,"yes",null', "1,0,[1e999,0]", "[".repeat(500)])(
    "plays input that does not fit the controls as rest, for everyone: %s",
    (bad) => {
      const hashWhen = (tamper) => {
        const network = new Network();
        const machines = [0, 1].map(() => network.add({ steps: 100, input: steady }));
        machines[1].tamper = tamper;
        network.untilFinished();
        expect(machines[1].hash).toBe(machines[0].hash);
        return machines[0].hash;
      };
      const swap = (text) => (sent) => sent.replaceAll('"1,0,null"', JSON.stringify(text));
      expect(hashWhen(swap(bad))).toBe(hashWhen(swap("")));
      expect(hashWhen(swap(bad))).not.toBe(hashWhen((sent) => sent));
    },
  );

  test("goes on when a watcher's world parts from the players'", () => {
    const network = new Network();
    const [first, , watcher] = [network.add(), network.add(), network.add({ delay: 50 })];
    watcher.tamper = (text) => text.replace(/"[0-9a-f]{16}"\]$/, '"wrong"]');
    network.run(3000);
    expect([first.peer.status, watcher.peer.failure.reason]).toEqual(["playing", "parted"]);
  });

  test("is agreed only when the slowest player has been checked", () => {
    const network = new Network();
    const [first, second] = [0, 1].map(() => network.add({ steps: 100 }));
    second.isHidden = true;
    network.run(4000);
    expect([first.peer.status, first.peer.match.isAgreed]).toEqual(["finished", false]);
    second.isHidden = false;
    network.run(200);
    expect([first.peer.match.isAgreed, second.peer.match.isAgreed]).toEqual([true, true]);
  });

  test("is finished by a watcher who is still behind when the players leave", () => {
    const network = new Network();
    const [first, second, watcher] = [0, 1, 2].map(() => network.add({ steps: 100 }));
    watcher.isHidden = true;
    network.untilFinished([first, second]);
    for (const { peer } of [first, second]) peer.leave();
    network.run(200);
    watcher.isHidden = false;
    network.untilFinished();
    expect(watcher.hash).toBe(first.hash);
  });

  test("of turns waits for a player who is there, and for 30 seconds for one who has gone", () => {
    const network = new Network();
    let decision;
    const first = network.add({ setup: { rate: "turns" }, input: steady });
    const second = network.add({ input: ({ steps }) => (steps === 0 ? decision : undefined) });
    network.run(120_000);
    expect(first.peer.match.world.steps).toBe(0);
    decision = { turn: -1 };
    network.run(1000);
    expect(first.settled).toEqual([["1,0,null", "-1,0,null"]]);
    second.quit();
    network.run(29_000);
    expect(first.peer.match.world.steps).toBe(1);
    network.run(2000);
    expect(first.settled[1]).toEqual(["1,0,null", "~"]);
  });
});

describe("failures, in plain words", () => {
  test("a room that has gone is not made again by a link, or by a peer that was in it", () => {
    const network = new Network({ limits: { emptySeconds: 2 } });
    expect(network.add({ create: false }).peer.failure.message).toMatch(/room has gone/);
    const host = network.add();
    host.cut(4000);
    network.run(5000);
    expect(host.peer.failure.reason).toBe("gone");
    expect(network.relay.load.rooms).toBe(0);
  });

  test("a link that does not come back", () => {
    const network = new Network();
    const [first] = [network.add(), network.add()];
    network.run(1000);
    first.cut(600_000);
    network.run(115_000);
    expect([first.peer.status, first.peer.link.isUp]).toEqual(["playing", false]);
    network.run(6000);
    expect([first.peer.status, first.peer.failure.reason]).toEqual(["failed", "lost"]);
  });

  test("a relay that talks nonsense", () => {
    const { peer } = new Network().add();
    peer.link.received('["settled","soon"]');
    expect([peer.status, peer.failure.reason]).toEqual(["failed", "malformed"]);
  });
});

describe("a client that misbehaves is closed with a reason, and nobody else notices", () => {
  const limits = { watchers: 2, rooms: 3, connections: 8, idleSeconds: 20 };
  const chatter = (socket, count, ...message) => {
    for (let sent = 0; sent < count; sent++) socket.say(...message);
    return socket;
  };
  const saying = (text) => (network) => {
    const socket = intruder(network);
    socket.sayText(text);
    return socket;
  };
  const alone = (network, terms) =>
    intruder(network, {
      path: "/own",
      terms: { ...network.machines[0].peer.proposal, seats: 1, minPlayers: 1, ...terms },
    });
  const last = (count, make) => Array.from({ length: count }, (_, at) => make(at)).at(-1);

  test.each([
    ["not JSON", saying("hello"), "malformed", /not JSON/],
    ["null", saying("null"), "malformed", /known type/],
    ["a type from Object's prototype", saying('["constructor"]'), "malformed", /known type/],
    [
      "deep nesting",
      saying(`["ping",${"[".repeat(9e4)}${"]".repeat(9e4)}]`),
      "malformed",
      /ping.1/,
    ],
    ["no such seat", saying('["input",1,2,70,"-1,0,null"]'), "malformed", /no seat 2/],
    ["a long input", saying(`["input",1,0,70,"${"1".repeat(513)}"]`), "malformed", /input.4/],
    ["a hash of the future", saying('["hash",1,9999,"0"]'), "malformed", /not settled/],
    ["a second join", saying('["join",1,{}]'), "malformed", /twice/],
    ["a large message", saying(" ".repeat(300_000)), "limit", /262144 bytes/],
    ["no join", (network) => chatter(network.raw(), 1, "ready", 0), "malformed", /before join/],
    [
      "another protocol",
      (network) => chatter(network.raw(), 1, "join", 1, []),
      "protocol",
      /Reload the page.*speaks 1/,
    ],
    ["a short token", (network) => intruder(network, { token: "a" }), "malformed", /token/],
    ["steps to come", (network) => intruder(network, { resume: [1, 1e9] }), "malformed", /resume/],
    ["a million seats", (network) => alone(network, { seats: 1e6 }), "malformed", /seats/],
    ["a long path", (network) => network.raw("/".repeat(201)), "limit", /200 letters/],
    ["a flood", (network) => chatter(intruder(network), 3000, "ping", 1), "limit", /600 messages/],
    [
      "a flood of bytes",
      (network) => chatter(intruder(network), 4, "name", "€".repeat(6e4)),
      "limit",
      /bytes a second/,
    ],
    ["a watcher too many", (network) => last(3, () => intruder(network)), "full", /watcher/],
    [
      "a room too many",
      (network) => last(3, (at) => intruder(network, { path: `/${at}` })),
      "full",
      /relay is full/,
    ],
    ["a client too many", (network) => last(7, () => network.raw()), "full", /relay is full/],
    ["silence", (network) => network.raw(), "idle", /did not join/],
    ["an idle room", alone, "idle", /nobody was playing/],
    [
      "not reading",
      (network) => Object.assign(intruder(network), { bufferedAmount: 2e6 }),
      "limit",
      /not being read/,
    ],
  ])("%s", (_, misbehave, reason, words) => {
    const network = new Network({ limits });
    const players = [0, 1].map(() => network.add({ input: steady }));
    network.run(1000);
    const socket = misbehave(network);
    network.run(21_000);
    expectClosed(socket, reason, words);
    for (const { peer, settled } of players) {
      expect(peer.status).toBe("playing");
      expect(new Set(settled.flat())).toEqual(new Set(["1,0,null"]));
    }
  });

  test("input for another's seat is dropped", () => {
    const network = new Network();
    const [first] = [0, 1].map(() => network.add({ input: steady }));
    intruder(network).say("input", 1, 0, 0, ...Array(60).fill("-1,0,null"));
    network.run(2000);
    expect(new Set(first.settled.flat())).toEqual(new Set(["1,0,null"]));
  });

  test("a hundred changes of name are told once", () => {
    const network = new Network();
    network.add({ setup: { seats: 3 } });
    const [renamer, other] = [intruder(network), intruder(network)];
    other.heard.length = 0;
    for (let change = 1; change <= 100; change++) renamer.say("name", `No. ${change}`);
    network.run(30);
    const told = other.heard.filter(([type]) => type === "room");
    expect(told.map(([, { seats }]) => seats[1].name)).toEqual(["No. 100"]);
  });

  test("input for the far future is dropped, and does not hurry the clock", () => {
    const network = new Network();
    network.add();
    const socket = alone(network);
    socket.say("input", 1, 0, 1e12, "1");
    socket.say("input", 1, 0, 0, ...Array(5000).fill("1"));
    expect(socket.heard.at(-1)).toEqual(["settled", 0, [[106, "1"]]]);
  });
});
