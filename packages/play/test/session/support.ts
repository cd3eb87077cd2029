import { bounded, button, defineGame, Flyer } from "@cosmic/core";
import * as v from "valibot";
import { vi } from "vitest";
import { InputDevices } from "../../src/input/input-devices.ts";
import { KeyBindings } from "../../src/input/key-bindings.ts";
import { Menus } from "../../src/menus/menus.ts";
import { openSession } from "../../src/session/opening.ts";
import { Session } from "../../src/session/session.ts";
import { takesInput } from "../../src/session/state.ts";
import { MemoryStorage } from "../../src/storage/memory-storage.ts";
// Loaded here, so that the menus' own imports of them take no time.
import "../../src/session/continuing.ts";
import "../../src/session/files.ts";
import "../../src/session/replays.ts";
import "../../src/menus/pages.ts";

const controls = {
  dig: button({ label: "Dig", keys: ["Space"], keysByPlayer: [["Space"], ["KeyL"]] }),
  leave: button({ label: "Leave", keys: ["KeyQ"] }),
  crash: button({ label: "Crash", keys: ["KeyX"] }),
};

const purse = v.object({ gold: v.optional(v.number(), 0), games: v.optional(v.number(), 0) });

const setup = v.object({
  mode: v.optional(v.picklist(["solo", "duo", "relay", "slow", "turns"]), "solo"),
  name: v.optional(v.string(), ""),
  profile: v.optional(purse, {}),
});

class Mine extends Flyer {
  first = 0;
  second = 0;

  tick(step) {
    const { mode } = step.setup(setup);
    const { pressed } = step.input(controls);
    if (pressed.crash) throw new Error("the roof fell in");
    if (pressed.dig && mode === "relay" && this.first > 0) this.second += 10;
    else if (pressed.dig) step.say(`Nugget ${++this.first}`);
    if (mode === "duo" && step.input(controls, 1).pressed.dig) this.second++;
    if (pressed.leave) step.end("won", { message: "Home" });
  }
}

/** Each dig scores, and leaving ends the game. In a relay, two take turns in one seat. */
export const mine = defineGame({
  name: "mine",
  space: bounded(100, 100),
  rate: ({ mode }) => (mode === "turns" ? "turns" : mode === "slow" ? 2 : 20),
  players: ({ mode }) => (mode === "duo" ? 2 : 1),
  kinds: { Mine },
  controls,
  setup,
  start: (step) => void step.add(new Mine()),
  score: (world, player) => world.first(Mine)![player ? "second" : "first"],
  autopilot: (world) => ({ dig: world.steps % 2 === 0, leave: world.steps > 200 }),
  profile: {
    validator: purse,
    update: ({ gold, games }, world, player) => ({
      gold: gold + world.score(player),
      games: games + 1,
    }),
  },
  menu: {
    log: true,
    ending: { delay: 0.5 },
    contestants: ({ mode }) => (mode === "duo" || mode === "relay" ? 2 : 1),
    options: [
      {
        label: "Mode",
        choices: ["solo", "duo", "relay", "slow", "turns"].map((mode) => ({
          label: mode,
          setup: { mode },
        })),
      },
    ],
    importer: { label: "Open a name", read: (name) => ({ name }) },
    exporter: { label: "Export", fileName: "name.txt", write: (world) => world.setup.name },
  },
});

/** Storage that several tabs share. While `isFull` it takes removals, and nothing else. */
export class Disk extends MemoryStorage {
  isFull = false;
  date = 1_700_000_000_000;

  constructor(texts: Record<string, string> = {}) {
    super();
    for (const [name, text] of Object.entries(texts)) this.write(name, text);
  }

  override write(name: string, text: string | undefined) {
    return (text === undefined || !this.isFull) && super.write(name, text);
  }

  /** The parsed records whose names begin with a prefix. */
  all(prefix: string) {
    const names = this.names().filter((name) => name.startsWith(prefix));
    return names.map((name) => JSON.parse(this.read(name)!));
  }
}

let ids = 0;

/** A session with a player at it, on a clock that moves only when they wait. */
export async function openTab(disk = new Disk(), options = {}, game = mine) {
  let elapsed = 0;
  const clock = {
    date: () => ++disk.date,
    elapsed: () => elapsed,
    newSeed: () => ++ids,
    newId: () => `id${++ids}`,
  };
  const devices = new InputDevices(new KeyBindings(), clock.elapsed);
  const session = new Session({ game, storage: disk, clock, devices, options });
  const files = { downloaded: "", toPick: "" };
  const menus = new Menus(session, {
    requests: {
      download: (_, text) => void Object.assign(files, { downloaded: text }),
      pickFile: async () => ({ name: "file", read: async () => files.toPick }),
    },
    offers: () => true,
  });
  const item = (id: string) => menus.current?.items.find((each) => each.id === id);

  function wait(seconds: number) {
    for (let left = seconds; left > 1e-9; left -= 0.05) {
      elapsed += 50;
      session.advance(0.05);
    }
  }

  function hold(code: string) {
    devices.hold(code);
    if (takesInput(session.state)) devices.press({ device: "keys", code, source: code });
  }

  await openSession(session);
  return {
    ...{ disk, session, menus, devices, files, item, wait, hold },
    /** Lets time pass with no frames, as in a hidden tab. */
    sleep(seconds: number) {
      elapsed += 1000 * seconds;
    },
    get state() {
      return session.state.type;
    },
    get world() {
      return session.activity!.world;
    },
    get notices() {
      return session.notices.list.filter(({ kind }) => kind !== "message").map(({ text }) => text);
    },
    get log() {
      return session.activity!.log!.map(({ text }) => text);
    },
    tap(...codes: string[]) {
      for (const code of codes) {
        hold(code);
        devices.release(code);
        wait(0.3);
      }
    },
    /** Presses buttons by their ids, or by their labels. */
    async press(...names: string[]) {
      for (const name of names) {
        const found = item(name) ?? menus.current?.items.find(({ label }) => label === name);
        if (!found) throw new Error(`${menus.current?.id} has no "${name}"`);
        found.run();
        await vi.dynamicImportSettled();
      }
    },
    choose(id: string, label: string) {
      item(id).choose(item(id).choices.indexOf(label));
    },
  };
}

export type Tab = Awaited<ReturnType<typeof openTab>>;
