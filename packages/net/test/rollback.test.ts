import { endingEvent, messageEvent, Playback, soundEvent } from "@cosmic/core";
import fc from "fast-check";
import { afterEach, describe, expect, test } from "vitest";
import { hooks, hum, mixing, zap } from "./support/games.ts";
import { FRAME, Machine, Network, straightRun } from "./support/network.ts";

afterEach(() => {
  hooks.onStep = () => {};
});

const soundsOf = (events, sound) =>
  events.filter((one) => soundEvent.is(one) && one.sound === sound);
const restingSteps = ({ settled }, seat) =>
  [...settled.keys()].filter((step) => !settled[step][seat]);
const steady = () => ({ turn: 1 });
/** How far the picture moved in each frame, in steps. */
const strides = (frames) =>
  frames.slice(1).map((frame, at) => frame.position - frames[at].position);

function expectAgreement(machines) {
  const { world, events } = straightRun(machines[0]);
  for (const machine of machines) {
    expect(machine.peer.failure).toBeUndefined();
    expect(machine.hash).toBe(world.hash());
    expect(machine.events.filter(messageEvent.is)).toEqual(events.filter(messageEvent.is));
    const playback = new Playback(mixing, machine.peer.match.recorder.replay());
    playback.seek(playback.lastStep);
    expect(playback.world.hash()).toBe(world.hash());
  }
}

test("whatever the network does, every confirmed world is a straight run of the settled inputs", () => {
  const link = fc.record({
    delay: fc.integer({ min: 0, max: 200 }),
    jitter: fc.integer({ min: 0, max: 120 }),
    drift: fc.integer({ min: -30, max: 30 }).map((permille) => permille / 1000),
  });
  const mishap = fc.record({
    kind: fc.constantFrom("stall", "cut", "hide", "reload", "watch"),
    machine: fc.nat(),
    after: fc.integer({ min: 0, max: 1200 }),
    lasts: fc.integer({ min: 0, max: 4000 }),
  });
  const scenario = fc.record({
    seed: fc.nat(),
    links: fc.array(link, { minLength: 2, maxLength: 4 }),
    mishaps: fc.array(mishap, { maxLength: 6 }),
    rate: fc.constantFrom(60, 60, 20, 144, "turns"),
    shots: fc.constantFrom(25, 1e9),
  });
  fc.assert(
    fc.property(scenario, ({ seed, links, mishaps, rate, shots }) => {
      const network = new Network({ seed });
      const steps = rate === "turns" ? 25 : 5 * rate;
      const setup = { seats: links.length, rate, shots };
      for (const link of links) network.add({ ...link, seed, setup, steps });
      for (const { kind, machine: which, after, lasts } of mishaps) {
        network.run(after);
        const machine = network.machines[which % network.machines.length]!;
        if (kind === "stall" || kind === "cut") machine[kind](lasts);
        if (kind === "reload") machine.reload();
        if (kind === "watch") network.add({ steps });
        if (kind === "hide") {
          machine.isHidden = true;
          network.at(network.time + lasts, () => {
            machine.isHidden = false;
          });
        }
      }
      network.untilFinished();
      network.run(1000);
      expectAgreement(network.machines);
      const { confirmed } = network.machines[0]!.peer.match!;
      expect(confirmed.ending || confirmed.steps === steps).toBeTruthy();
    }),
    { seed: 18, numRuns: 50 },
  );
});

test("on a 150 ms round trip with jitter and drift, no input is lost or delayed, and play is smooth", () => {
  const network = new Network();
  const link = { delay: 60, jitter: 30, steps: 3600, input: steady };
  const machines = [network.add({ ...link, drift: 0.01 }), network.add({ ...link, drift: -0.01 })];
  network.until(() => machines[0].peer.match?.confirmed.steps > 3500, 70_000);
  for (const [seat, machine] of machines.entries()) {
    expect(restingSteps(machine, seat)).toEqual([]);
    expect(machine.peer.match.inputDelay).toBe(0);
    expect(machine.peer.link.roundTrip).toBeGreaterThan(120);
    expect(strides(machine.frames.slice(5)).filter((each) => Math.abs(each - 1) > 0.15)).toEqual(
      [],
    );
  }
});

test("one's own input shows in the very frame that it is given", () => {
  const network = new Network();
  let fire = false;
  const { peer, events } = network.add({ delay: 75, input: () => ({ fire }) });
  network.add({ delay: 75, input: steady });
  network.run(2000);
  fire = true;
  network.run(FRAME);
  expect(soundsOf(events, zap)).toHaveLength(1);
  expect(peer.match.world.steps - peer.match.confirmed.steps).toBeGreaterThanOrEqual(8);
});

test("a world is cloned again only when a guess was wrong", () => {
  const network = new Network();
  let turn = 0;
  const { peer } = network.add({ delay: 75, input: steady });
  network.add({ delay: 75, input: () => ({ turn }) });
  network.run(2000);
  const worlds = new Set();
  network.every(FRAME, () => worlds.add(peer.match.world));
  network.run(1000);
  expect(worlds.size).toBe(1);
  turn = 1;
  network.run(1000);
  expect(worlds.size).toBe(2);
});

test("each sound is heard once, however often its step is run again, and a loop once a step", () => {
  const network = new Network();
  let steps = 0;
  hooks.onStep = () => steps++;
  // Turning at random causes a rollback in almost every frame.
  const input = (phase) => {
    let step = phase;
    return () => ({ turn: network.random.between(0, 1), fire: ++step % 40 < 20 });
  };
  const link = { delay: 60, jitter: 30, steps: 590 };
  const machines = [0, 10].map((phase) => network.add({ ...link, input: input(phase) }));
  network.untilFinished();
  expect(steps).toBeGreaterThan(2 * 590 * 4);
  const shots = soundsOf(straightRun(machines[0]).events, zap).length;
  expect(shots).toBeGreaterThan(25);
  for (const { events } of machines) {
    expect(soundsOf(events, zap)).toHaveLength(shots);
    expect(soundsOf(events, hum)).toHaveLength(590);
  }
});

test("an ending that was only predicted ends nothing", () => {
  const network = new Network();
  let fire = false;
  const first = network.add({ setup: { shots: 1 }, input: () => ({ fire }) });
  network.add({ input: steady });
  network.run(1000);
  first.stall(900);
  fire = true;
  network.run(50);
  fire = false;
  expect(first.peer.match.world.ending).toBeDefined();
  network.run(2000);
  expect(first.peer.match.world.ending).toBeUndefined();
  expect(first.peer.status).toBe("playing");
  expect(first.events.filter((event) => endingEvent.is(event) || messageEvent.is(event))).toEqual(
    [],
  );
});

test("a flyer that throws only on a wrong guess does no harm", () => {
  const network = new Network();
  let fire = false;
  const first = network.add({ steps: 200, input: () => ({ fire }) });
  network.add({ steps: 200, input: steady });
  network.run(1000);
  let throws = 0;
  hooks.onStep = ({ shots }) => {
    if (shots > 0) throw new Error(`fault ${++throws}`);
  };
  first.stall(900);
  fire = true;
  network.run(50);
  fire = false;
  network.untilFinished();
  expect(throws).toBeGreaterThan(0);
  expectAgreement(network.machines);
});

test("a world too large to roll back in a frame adds input delay, and does not stutter", () => {
  const network = new Network();
  hooks.onStep = () => {
    Machine.current.work += 3;
  };
  const machines = [0, 1].map(() => network.add({ delay: 65, jitter: 20 }));
  network.run(12_000);
  for (const { peer, frames } of machines) {
    const settledDown = frames.slice(180);
    expect(peer.match.inputDelay).toBeGreaterThan(0.1);
    expect(Math.max(...settledDown.map(({ work }) => work))).toBeLessThan(FRAME * 1.3);
    expect(strides(settledDown).filter((each) => Math.abs(each - 1) > 0.25)).toEqual([]);
  }
});

test("a link slower than the relay's patience adds input delay for its own player alone", () => {
  const network = new Network();
  const [near, far] = [10, 400].map((delay) => network.add({ delay, input: steady }));
  network.run(15_000);
  expect(restingSteps(near, 1).filter((step) => step > 60)).toEqual([]);
  expect(near.peer.match.inputDelay).toBe(0);
  expect(far.peer.match.inputDelay).toBeGreaterThan(0.4);
});

test("a player whose link keeps stalling adds no input delay for the others", () => {
  const network = new Network();
  const [steadfast, flaky] = [0, 1].map(() => network.add({ delay: 75, input: steady }));
  network.every(400, () => flaky.stall(300));
  network.run(10_000);
  expect(restingSteps(steadfast, 1)).not.toEqual([]);
  expect(steadfast.peer.match.inputDelay).toBe(0);
});

test("a player who changes every control on every step sends under 2 kB a second", () => {
  const network = new Network();
  const next = () => network.random.between(0, 1);
  const input = () => ({ turn: -next(), fire: next() < 0.5 });
  const [first] = [network.add({ input }), network.add({ input })];
  network.run(60_000);
  expect(first.bytesSent / 60).toBeLessThan(2000);
});

describe("faults that other rollback libraries have had", () => {
  test("a hidden tab freezes nobody, and plays on when it is shown", () => {
    const network = new Network();
    const [first, second] = [0, 1].map(() => network.add({ delay: 40, steps: 900, input: steady }));
    network.run(2000);
    second.isHidden = true;
    network.run(8000);
    second.isHidden = false;
    network.untilFinished();
    expect(Math.min(...strides(first.frames.slice(5, 890)))).toBeGreaterThan(0.85);
    const resting = restingSteps(first, 1).filter((step) => step < 900);
    expect(resting.length).toBeGreaterThan(450);
    expect(resting.at(-1)).toBeLessThan(620);
    // What happened meanwhile is not all heard at once.
    expect(soundsOf(second.events, hum).length).toBeLessThan(500);
    expectAgreement([first, second]);
  });

  test("a wrong guess made at the limit of prediction is rolled back", () => {
    const network = new Network();
    let turn = 0;
    const first = network.add({ steps: 400, input: () => ({}) });
    network.add({ steps: 400, input: () => ({ turn }) });
    network.run(1000);
    first.stall(2500);
    network.run(2000);
    const { match } = first.peer;
    const frozen = match.world;
    expect(frozen.steps - match.confirmed.steps).toBe(61);
    turn = 1;
    network.run(300);
    expect(match.world.steps - match.confirmed.steps).toBe(61);
    network.run(1500);
    const [step, shown] = [match.world.steps, match.world.hash()];
    network.untilFinished();
    const playback = new Playback(mixing, match.recorder.replay());
    playback.seek(step);
    expect(shown).toBe(playback.world.hash());
    expectAgreement(network.machines);
  });

  test("all agree on the step at which a player was cut off", () => {
    const network = new Network();
    const machines = [5, 120, 60].map((delay) =>
      network.add({ delay, jitter: 40, setup: { seats: 3 }, steps: 300, input: steady }),
    );
    network.run(2000);
    machines[2].quit();
    network.untilFinished();
    const [one, other] = machines.map((machine) =>
      restingSteps(machine, 2).find((step) => step > 30),
    );
    expect(one).toBeGreaterThan(60);
    expect(other).toBe(one);
    expect(machines[0].peer.seats[2]).toMatchObject({ holder: "person", isPresent: false });
    expectAgreement(network.machines);
  });

  test("predictions that differ raise no alarm, and confirmed worlds that differ do", () => {
    const network = new Network();
    const input = () => ({ turn: network.random.between(0, 1) });
    const machines = [0, 1].map(() => network.add({ delay: 100, input }));
    network.run(5000);
    expect(machines.map(({ peer }) => peer.status)).toEqual(["playing", "playing"]);
    hooks.onStep = (mixer) => {
      if (Machine.current === machines[1]) mixer.mix += 1e-9;
    };
    network.run(2000);
    for (const { peer } of machines) {
      expect(peer.status).toBe("failed");
      expect(peer.failure.message).toMatch(/games differ at step 3\d0/);
    }
  });

  test("a rematch starts from the same state for all, whatever was on its way", () => {
    const network = new Network();
    const machines = [5, 150, 20].map((delay) =>
      network.add({ delay, seed: 7, setup: { shots: 12 } }),
    );
    network.untilFinished();
    machines[0].peer.rematch();
    network.run(3000);
    expect(machines[1].peer.seats.map(({ isReady }) => isReady)).toEqual([true, false]);
    machines[1].cut(500);
    machines[1].peer.rematch();
    for (const { events } of machines) events.length = 0;
    network.until(() => machines.every(({ peer }) => peer.match.number === 2));
    network.untilFinished();
    expect(machines.map(({ peer }) => peer.match.confirmed.seed)).toEqual([4242, 4242, 4242]);
    expectAgreement(machines);
  });
});
