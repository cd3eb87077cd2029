import { bounded, button, Chooser, choice, defineGame } from "@cosmic/core";
import { Peer } from "@cosmic/net";
import { RELAY_LIMITS, Relay } from "@cosmic/net/relay";
import { afterEach, describe, expect, test } from "vitest";
import { hooks, Mixer, mixing } from "./support/games.ts";
import { Machine, Network } from "./support/network.ts";

const MINUTE = 60_000;

afterEach(() => {
  hooks.onStep = () => {};
});

/** A room that is playing, at few steps a second so that minutes pass quickly. */
function playing(seats: number, { limits = {}, ...options } = {}) {
  const network = new Network({ limits });
  const setup = { seats, rate: 5 };
  const machines = Array.from({ length: seats }, () => network.add({ setup, ...options }));
  network.run(2000);
  return { network, machines };
}

const statuses = (machines) => machines.map(({ peer }) => peer.failure?.reason ?? peer.status);
const hashesOf = (machines) => new Set(machines.map(({ hash }) => hash));

describe("a phone that sleeps", () => {
  test.each([25_000, 3 * MINUTE])("for %i ms comes back to its seat", (sleep) => {
    const { network, machines } = playing(2, { steps: sleep / 200 + 40 });
    machines[1].sleep(sleep);
    network.run(3000);
    expect([statuses(machines), machines[1].peer.player]).toEqual([["playing", "playing"], 1]);
    network.untilFinished();
    expect(hashesOf(machines).size).toBe(1);
  });

  test("finds a match that nobody was playing where it was left", () => {
    const { network, machines } = playing(1);
    machines[0].sleep(5 * MINUTE);
    network.run(2000);
    expect(statuses(machines)).toEqual(["playing"]);
    expect(machines[0].peer.match.confirmed.time).toBeLessThan(16);
  });
});

describe("one player's mishap", () => {
  test("one desync among eight is repaired, and all finish alike", () => {
    const { network, machines } = playing(8, { steps: 60 });
    machines[3].peer.match.confirmed.first(Mixer).mix++;
    network.untilFinished();
    expect([statuses(machines), hashesOf(machines).size]).toEqual([Array(8).fill("finished"), 1]);
  });

  test("a copy whose rules differ is told why, and the rest play on", () => {
    const { network, machines } = playing(3);
    const [odd, ...rest] = machines;
    hooks.onStep = (mixer) => {
      if (Machine.current === odd) mixer.mix++;
    };
    network.until(() => odd.peer.failure);
    network.run(2000);
    expect(odd.peer.failure.message).toMatch(/^Your game differs .* \(a desync\)/);
    expect(statuses(rest)).toEqual(["playing", "playing"]);
    expect(rest[0].peer.match.confirmed.seats[0].type).toBe("empty");
  });

  test("a copy with other tables is refused when it joins", () => {
    const network = new Network();
    const withPrice = (sword) => defineGame({ ...mixing, resources: { prices: { sword } } });
    const [first, second] = [5, 6].map((price) => network.add({ game: withPrice(price) }));
    expect(second.peer.failure.message).toContain("other maps or tables");
    expect(statuses([first])).toEqual(["lobby"]);
  });

  test("a page of the last release is told to reload", () => {
    const socket = new Network().raw();
    socket.say("join", 1, { token: "token-token-token", name: "", create: true, resume: [0, 0] });
    expect(socket.heard).toEqual([["closed", "protocol", expect.stringContaining("Reload")]]);
  });

  test("one whose game has thrown counts as gone", () => {
    const { network, machines } = playing(2);
    const [thrower, other] = machines;
    thrower.isHidden = true;
    network.run(1000);
    hooks.onStep = () => expect.unreachable("out of memory");
    expect(() => thrower.peer.update()).toThrow("out of memory");
    hooks.onStep = () => {};
    network.run(1000);
    expect(statuses(machines)).toEqual(["crashed", "playing"]);
    expect(other.peer.match.confirmed.seats[0].type).toBe("empty");
  });
});

describe("a long match", () => {
  test("is joined from a recent save, though most of its log has been dropped", () => {
    const { network, machines } = playing(2, { limits: { logBytes: 2000 }, steps: 700 });
    network.run(2 * MINUTE);
    const { peer } = network.add();
    network.until(() => peer.status === "playing" && peer.match.world.time > 120, 500);
    expect(peer.match.recorder.firstStep).toBeGreaterThan(5 * 95);
    const { confirmed } = peer.match;
    network.untilFinished(machines);
    network.until(() => confirmed.steps >= 700);
    expect(peer.failure).toBeUndefined();
  });

  test("of sixteen twin-stick players outlasts its log", () => {
    let now = 0;
    const relay = new Relay({ now: () => now });
    const options = { token: "", setup: { seats: 16 }, countdown: 0, now: () => now, input() {} };
    const arrival = { name: "", profile: "", create: true, autoStart: true, takeOver: true };
    const terms = new Peer(mixing, options).proposal;
    const [closings, pages] = [[], []];
    const links = Array.from({ length: 16 }, (_, seat) => {
      const link = relay.accept("/room", {
        bufferedAmount: 0,
        close: () => closings.push(seat),
        send: (text) => seat === 0 && text.startsWith('["settled') && pages.push(text.length),
      });
      const token = `token-token-token-${seat}`;
      link.received(JSON.stringify(["join", 2, { ...arrival, token, terms, resume: [0, 0] }]));
      return link;
    });
    const sticks = Array.from({ length: 60 }, (_, at) => `[0.${100 + at},0.512],[0.333,-0.7],1`);
    for (let step = 0; now < 2 * MINUTE; step += 60) {
      for (const [seat, link] of links.entries()) {
        link.received(JSON.stringify(["input", 1, seat, step, ...sticks]));
      }
      now += 1000;
      relay.tick();
    }
    expect(closings).toEqual([]);
    expect(pages.reduce((sum, length) => sum + length)).toBeGreaterThan(RELAY_LIMITS.logBytes);
    // The beginning has been dropped, so a latecomer waits for a save.
    const heard = [];
    const late = relay.accept("/room", { bufferedAmount: 0, send: (text) => heard.push(text) });
    const token = "token-of-a-latecomer";
    late.received(JSON.stringify(["join", 2, { ...arrival, token, terms, resume: [0, 0] }]));
    expect(heard.map((text) => JSON.parse(text)[0])).toEqual(["welcome", "room", "start"]);
  });

  test("goes on when the relay is out of memory, which refuses new rooms", () => {
    const { network, machines } = playing(2, { limits: { memoryBytes: 1000 } });
    network.run(5000);
    expect(statuses([...machines, network.add({ room: "/other" })])).toEqual([
      ...["playing", "playing"],
      "full",
    ]);
  });
});

class Table extends Chooser {
  played: string[] = [];

  choices() {
    const player = this.played.length % 2;
    return ["ace", "king"].map((id) => ({ id, label: id, player }));
  }

  choose(id, _step, player) {
    this.played.push(`${player} ${id}`);
  }
}

/** Two take turns to play a card. A third seat never has anything to decide. */
function cardTable({ rate = "turns", online = {}, controls = {} } = {}) {
  const game = defineGame({
    ...{ name: "cards", space: bounded(10, 10), players: 3, rate, online },
    controls: { pick: choice(), ...controls },
    kinds: { Table },
    start: (step) => void step.add(new Table()),
  });
  const network = new Network();
  const hands = [[], [], []];
  const atRest = rate === "turns" ? undefined : {};
  const machines = hands.map((hand) =>
    network.add({ game, delay: 40, input: () => (hand[0] ? { pick: hand.shift() } : atRest) }),
  );
  network.run(1000);
  const played = (at = 0) => machines[at].peer.match.world.first(Table).played;
  return { network, machines, hands, played };
}

describe("a pick", () => {
  test.each([
    ["a stall", (machine) => machine.stall(600)],
    ["a cut", (machine) => machine.cut(2000)],
  ])("is played once after %s, and never returns to the hand", (_, mishap) => {
    const { network, machines, hands, played } = cardTable({ rate: 60 });
    mishap(machines[0]);
    hands[0].push("king");
    network.run(50);
    for (let frame = 0; frame < 200; frame++) {
      expect(played()).toEqual(["0 king"]);
      network.run(16);
    }
    expect(played(1)).toEqual(["0 king"]);
  });

  test("in a game of turns is sent again after a cut", () => {
    const { network, machines, hands, played } = cardTable();
    hands[0].push("king");
    network.run(30);
    machines[0].cut(2000);
    network.run(3000);
    expect(played(1)).toEqual(["0 king"]);
  });
});

describe("a turn", () => {
  test("does not wait for one who has nothing to decide", () => {
    const { network, machines, hands, played } = cardTable();
    machines[2].quit();
    hands[0].push("ace", "ace");
    hands[1].push("king", "king");
    network.run(1000);
    expect(played()).toEqual(["0 ace", "1 king", "0 ace", "1 king"]);
  });

  test("waits for one who could only press a button while they are there, and no longer", () => {
    const { network, machines, hands, played } = cardTable({ controls: { knock: button() } });
    machines[2].quit();
    hands[0].push("ace");
    network.run(1000);
    expect(played()).toEqual([]);
    machines[1].quit();
    network.run(500);
    expect(played()).toEqual(["0 ace"]);
  });

  test("with a time limit counts down, and is then taken for the player", () => {
    const { network, machines, played } = cardTable({ online: { turnSeconds: 10 } });
    const { match } = machines[1].peer;
    network.run(5000);
    expect([played(), match.waitingFor]).toEqual([[], [0]]);
    expect(match.turnSecondsLeft).toBeCloseTo(4.2, 0);
    network.run(5000);
    expect([played(), match.waitingFor]).toEqual([["0 ace"], [1]]);
  });
});
