import { defineGame } from "@cosmic/core";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { mixing } from "./support/games.ts";
import { Network } from "./support/network.ts";

/** A room of four seats, of which two are enough. */
function party(online = {}) {
  const game = defineGame({ ...mixing, online: { minPlayers: 2, ...online } });
  const network = new Network();
  const come = (name, more = {}) =>
    network.add({ game, name, autoStart: false, setup: { seats: 4, rate: 5 }, ...more });
  return { network, come };
}

/** The seats as the rules know them. */
const seatsOf = ({ peer }) => peer.match.confirmed.seats.map(({ type, name }) => `${type} ${name}`);

test("the host starts with whoever came, and nobody else can", () => {
  const { network, come } = party();
  const ada = come("Ada");
  expect(ada.peer.canStart).toBe(false);
  const bo = come("");
  bo.peer.start();
  bo.peer.rename("Bo");
  network.run(1000);
  expect([ada.peer.canStart, bo.peer.canStart, bo.peer.status]).toEqual([true, false, "lobby"]);
  ada.peer.start();
  network.run(1000);
  expect(seatsOf(bo)).toEqual(["person Ada", "person Bo", "empty Player 3", "empty Player 4"]);
  expect(come("Cy").peer.player).toBeUndefined();
});

test("a link works while its host is in a chat app, and the full room waits for them", () => {
  const { network, come } = party();
  const ada = come("Ada");
  ada.sleep(5 * 60_000);
  ada.isAsleep = true;
  const friends = ["Bo", "Cy", "Di"].map((name) => come(name, { create: false }));
  network.run(5000);
  expect(friends.map(({ peer }) => peer.status)).toEqual(Array(3).fill("lobby"));
  ada.isAsleep = false;
  network.run(1000);
  expect([ada.peer.status, ada.peer.canStart]).toEqual(["lobby", true]);
});

describe("with drop-in", () => {
  function underWay(bots = []) {
    const { network, come } = party({ dropIn: true });
    const [ada, bo] = [come("Ada"), come("Bo")];
    for (const seat of bots) ada.peer.seatBot(seat, "Robot");
    ada.peer.start();
    network.run(2000);
    return { network, come, ada, bo };
  }

  test("a latecomer takes an empty seat, the next a bot's, and the last watches", () => {
    const { network, come, ada } = underWay([2]);
    const late = ["Cy", "Di", "Ed"].map((name) => come(name));
    network.run(2000);
    expect(late.map(({ peer }) => peer.player)).toEqual([3, 2, undefined]);
    expect(seatsOf(ada)).toEqual(["Ada", "Bo", "Di", "Cy"].map((name) => `person ${name}`));
    expect(ada.settled.slice(-5).some((row) => row[2] !== "" && row[2] !== "~")).toBe(true);
  });

  test("the host can leave, and the bots and the room go on", () => {
    const { network, ada, bo } = underWay([2]);
    ada.peer.leave();
    network.run(2000);
    expect(seatsOf(bo).slice(0, 3)).toEqual(["empty Ada", "person Bo", "bot Robot"]);
    expect(bo.peer.seats.map(({ isMine }) => isMine)).toEqual([false, true, true, false]);
  });
});

test("each brings their own profile, and only the part that the game shares is sent", () => {
  const purse = v.object({ hat: v.optional(v.string(), ""), diary: v.optional(v.string(), "") });
  const game = defineGame({
    ...mixing,
    setup: v.object({ ...mixing.setup.entries, profile: v.optional(purse, {}) }),
    profile: { validator: purse, share: ({ hat }) => ({ hat }) },
    kinds: {},
    start() {},
  });
  const network = new Network();
  const machines = ["fez", "cap", "wig"].map((hat) => {
    const profile = { hat, diary: "dear diary" };
    return network.add({ game, profile, setup: { profile } });
  });
  network.run(1000);
  for (const { peer, said } of machines) {
    const profiles = peer.match.confirmed.seats.map(({ profile }) => profile);
    expect(profiles).toEqual([{ hat: "fez" }, { hat: "cap" }]);
    expect(said.join()).not.toContain("dear diary");
  }
  expect(machines[0].said.join()).toContain("fez");
});
