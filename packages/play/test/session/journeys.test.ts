import { Random } from "@cosmic/core";
import { expect, it } from "vitest";
import {
  closeReplay,
  playOn,
  rewind,
  stepForward,
  toggleReplay,
} from "../../src/session/replays.ts";
import { Disk, mine, openTab, type Tab } from "./support.ts";

const JOURNEYS = 20;
const MOVES = 250;

/** Two tabs on one disk, worked at random, and an account of what the player is owed. */
class Journey {
  readonly disk = new Disk();
  readonly random: Random;
  readonly tabs: Tab[] = [];
  readonly states = new Set<string>();
  /** By seed, which is new for each game: the games that have paid, and those that ought to have. */
  readonly paid: number[] = [];
  readonly owed = new Set<number>();
  /** Games that have been rewound, stepped, opened or imported somewhere, and so may not pay. */
  readonly meddled = new Set<number>();
  readonly ended = new Set<number>();
  /** Games that ended while nothing could be stored. */
  readonly excused = new Set<number>();
  /** The fewest steps at which each played, unfinished game must still be on the disk. */
  readonly kept = new Map<number, number>();
  /** Games that Restart has left. Only the longest of a run of these is kept. */
  readonly restarted = new Set<number>();
  readonly game = {
    ...mine,
    profile: {
      ...mine.profile,
      update: (profile, world, player) => {
        this.paid.push(world.seed);
        return mine.profile.update(profile, world, player);
      },
    },
  };

  constructor(seed: number) {
    this.random = new Random(seed);
  }

  async open(at: number) {
    const tab = await openTab(this.disk, {}, this.game);
    tab.session.events.on("end", ({ world, mode }) => {
      if (mode === "replay") return;
      this.ended.add(world.seed);
      if (this.disk.isFull) this.excused.add(world.seed);
      if (mode === "live" && !this.meddled.has(world.seed)) this.owed.add(world.seed);
    });
    tab.session.events.on("start", ({ world }) => world.setup.name && this.meddled.add(world.seed));
    const restart = tab.session.restart.bind(tab.session);
    tab.session.restart = () => {
      if (tab.session.match) this.restarted.add(tab.world.seed);
      restart();
    };
    this.tabs[at] = tab;
  }

  async move() {
    const { random, disk } = this;
    const at = random.pick([0, 0, 1]);
    const tab = this.tabs[at];
    const { session } = tab;
    const { match } = session;
    const wasPaused = tab.state === "paused";
    const meddle = (how) => [this.meddled.add(tab.world.seed), how(session)];
    const inPlay = [
      () => tab.tap("Space"),
      () => tab.tap("Space", "KeyL"),
      () => tab.tap(random.pick(["KeyQ", "KeyQ", "KeyQ", "KeyX"])),
      () => tab.wait(random.pick([0.05, 1, 3])),
      () => session.togglePause(),
    ];
    const inReplay = [toggleReplay, closeReplay, () => meddle(playOn), () => tab.wait(1)];
    const rare = [
      () => meddle(stepForward),
      () => meddle(() => rewind(session, tab.world.steps - 2)),
      () => session.restart(),
      () => Object.assign(disk, { isFull: !disk.isFull && random.pick([true, false, false]) }),
      () => {
        session.close();
        return this.open(at);
      },
      // A crash, which saves nothing.
      () => this.open(at),
    ];
    const usual = tab.state === "replay" ? inReplay : inPlay;
    if (random.pick([0, 1, 2, 3, 4, 5]) === 0) await random.pick(rare)();
    else if (tab.menus.current?.items[0] && !tab.menus.current.isLocked) await this.#useMenu(tab);
    else random.pick(usual)(session);
    const hasPaused = !wasPaused && tab.state === "paused";
    if (session.match !== match || hasPaused) this.#noteLeaving(match);
    this.states.add(this.tabs[at].state);
  }

  async #useMenu(tab: Tab) {
    const { items } = tab.menus.current!;
    const main = items.filter(({ rank }) => rank);
    const item = this.random.pick([...items, ...main, ...main]);
    if (item.type === "select") item.choose(this.random.pick([...item.choices.keys()]));
    if (item.type === "toggle") item.set(!item.isOn);
    if (item.type !== "action") return;
    const before = this.#savedSteps();
    tab.files.toPick = tab.files.downloaded || "Ada";
    const opened = /"seed":(\d+)/.exec(tab.files.toPick);
    if (opened && /open|import/.test(item.id)) this.meddled.add(Number(opened[1]));
    await tab.press(item.id);
    // What the player has chosen to delete is owed no longer.
    if (item.id === "confirm") for (const seed of before.keys()) this.kept.delete(seed);
  }

  /** A game has been paused or left, and from now on must be on the disk. */
  #noteLeaving(match) {
    const world = match?.world;
    const isPlayed = match?.mode === "live" && world.steps > 0 && !world.ending && !world.failure;
    if (isPlayed && !this.disk.isFull && !this.meddled.has(world.seed)) {
      this.kept.set(world.seed, world.steps);
    }
  }

  #savedSteps() {
    const steps = new Map<number, number>();
    for (const { save } of this.disk.all("game:")) {
      const world = JSON.parse(save);
      steps.set(world.seed, Math.max(steps.get(world.seed) ?? 0, world.steps));
    }
    return steps;
  }

  check() {
    const counted = this.paid.filter((seed) => !this.excused.has(seed));
    expect(counted, "a result is recorded once").toEqual([...new Set(counted)]);
    expect(
      [...this.owed].filter((seed) => !this.paid.includes(seed)),
      "and for everyone",
    ).toEqual([]);
    const rows = this.disk
      .all("scores:")
      .flatMap(({ rows }) => rows)
      .map(({ game, player }) => `${game} ${player}`);
    expect(rows).toEqual([...new Set(rows)]);

    const saved = this.#savedSteps();
    const lost = [...this.kept].filter(
      ([seed, steps]) =>
        !this.ended.has(seed) && !this.restarted.has(seed) && (saved.get(seed) ?? -1) < steps,
    );
    expect(lost, "an unfinished game is never lost").toEqual([]);

    for (const { session, devices } of this.tabs) {
      const isSeated = ["countdown", "playing", "paused"].includes(session.state.type);
      const persons = isSeated ? session.match!.lineup.people.length : 0;
      expect(devices.router?.controllers.length ?? 0, "controls work only a game").toBe(persons);
      if (session.state.type === "failed") expect(session.state.error.message).toMatch(/roof/);
    }
  }
}

/** Does what a player would who wants a new game, with nothing but the controls on offer. */
async function findWayOn(tab: Tab) {
  for (let move = 0; move < 12 && tab.state !== "title"; move++) {
    const way = ["mainMenu", "back"].find(tab.item);
    if (way && !tab.menus.current!.isLocked) await tab.press(way);
    else if (tab.state === "replay") closeReplay(tab.session);
    else {
      tab.session.togglePause();
      tab.wait(1);
    }
  }
  expect(tab.state, "every state has a way on").toBe("title");
}

it("random journeys through two tabs keep the rules", async () => {
  const seen = { states: new Set(), paid: 0, kept: 0 };
  for (let seed = 1; seed <= JOURNEYS; seed++) {
    const journey = new Journey(seed);
    for (const at of [0, 1]) await journey.open(at);
    for (let move = 0; move < MOVES; move++) {
      await journey.move();
      try {
        journey.check();
      } catch (cause) {
        throw new Error(`seed ${seed}, move ${move}`, { cause });
      }
    }
    for (const tab of journey.tabs) await findWayOn(tab);
    seen.states = new Set([...seen.states, ...journey.states]);
    seen.paid += journey.owed.size;
    seen.kept += journey.kept.size;
  }
  const states = ["countdown", "ended", "ending", "failed", "paused", "playing", "replay", "title"];
  expect([...seen.states].sort()).toEqual(states);
  expect(Math.min(seen.paid, seen.kept)).toBeGreaterThan(JOURNEYS);
});
