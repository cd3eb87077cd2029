import { box, button, choice, Flyer, hotspot, Modal, place, stick, World } from "@cosmic/core";
import { describe, expect, it } from "vitest";
import { sitAt } from "./table.ts";

const controls = {
  act: button({ keys: ["KeyZ"], pad: ["X"], click: true }),
  dash: button({ keys: ["KeyX"], pad: ["B"] }),
  move: stick({}),
  pick: choice(),
};

const OFFERS = {
  line: [
    { id: "next", label: "Next", role: "next" },
    { id: "skip", label: "Skip", role: "back" },
  ],
  pause: [{ id: "skip", label: "Skip", role: "back" }],
  shop: [
    { id: "buy", label: "Buy" },
    { id: "close", label: "Close", role: "back" },
  ],
  name: [{ id: "name", label: "Name", entry: { maxLength: 4, initial: "Jo" } }],
};

/** Makes each of some offers in turn, and the last for good. */
class Panel extends Modal {
  offers = ["line"];
  picks = "";

  allows() {
    return [Flyer];
  }

  choices() {
    return OFFERS[this.offers[0]];
  }

  choose(id, _step, _player, text) {
    this.picks += `${text || id} `;
    if (this.offers.length > 1) this.offers.shift();
  }

  draw() {
    return place(hotspot("buy", box(80, 60)), { x: 100, y: 100 });
  }
}

function offer(offers, options = {}) {
  const start = (step) => offers && step.add(new Panel(), { offers });
  const table = sitAt(controls, { kinds: { Panel }, start, ...options });
  return {
    ...table,
    picks: (steps = 1) => table.step(steps) && table.world.first(Panel).picks.trim(),
  };
}

describe("next", () => {
  it.each(["Enter", "Space", "KeyZ", "KeyX"])(
    "is picked by %s, as quickly as it is pressed",
    (key) => {
      const { tap, down, picks, trace } = offer(["line"]);
      tap("ArrowDown", key);
      expect(trace("act")).toBe(".");
      down(key);
      picks();
      down(key, { isRepeat: true });
      expect(picks()).toBe("next next");
    },
  );

  it("is picked by a click anywhere", () => {
    const { click, picks } = offer(["line"]);
    for (const _ of [1, 2]) click(5, 5) ?? picks();
    expect(picks()).toBe("next next");
  });

  it.each([
    ["keys", ({ tap }) => tap("KeyZ")],
    ["clicks", ({ click }) => click(100, 100)],
  ])("%s that hurry through a line do not take the answer after it", (_, press) => {
    const table = offer(["line", "shop"]);
    const picks = [8, 30, 1].map((steps) => press(table) ?? table.picks(steps));
    expect(picks).toEqual(["next", "next", "next buy"]);
  });
});

describe("back", () => {
  it("is picked by a gamepad's B, which the game does not get", () => {
    const { plug, picks, trace } = offer(["shop"]);
    plug({ 0: { B: 1 } });
    expect([trace("dash"), picks()]).toEqual([".", "close"]);
  });

  it("is not picked by Enter between two lines", () => {
    const { tap, picks, devices } = offer(["pause"]);
    tap("Enter", "KeyZ");
    expect(picks()).toBe("");
    expect([devices.router.picker.back(), picks()]).toEqual([true, "skip"]);
  });
});

describe("a click", () => {
  it.each([60, "turns"])("that is double buys once, at a rate of %s", (rate) => {
    const { click, clock, picks } = offer(["shop"], { rate });
    const bought = [150, 500, 0].map((wait) => {
      click(100, 100);
      clock.now += wait;
      return picks();
    });
    expect(bought).toEqual(["buy", "buy", "buy buy"]);
  });

  it.each(["click", "Enter"])(
    "or a key that is doubled does not reach the game that it began: %s",
    (how) => {
      const { click, tap, clock, devices, world, picks } = offer(["shop"]);
      const press = () => (how === "click" ? click(100, 100) : tap(how));
      press();
      expect(picks()).toBe("buy");
      const next = World.start(world.game);
      devices.seat(next, [0]);
      const picked = [150, 500].map((wait) => {
        clock.now += wait;
        press();
        return devices.read(0, next).pick ?? null;
      });
      expect(picked).toEqual([null, "buy"]);
    },
  );

  it("that was being held to fire does not take a card that has just appeared", () => {
    const { devices, world, step, click, picks } = offer(undefined);
    devices.point({ x: 300, y: 200 });
    devices.router.click("mouse");
    step(120);
    world.simulation.arrange((it) => it.add(new Panel(), { offers: ["shop"] }));
    step(5);
    devices.release("mouse");
    click(100, 100);
    expect(picks(30)).toBe("");
    click(100, 100);
    expect(picks()).toBe("buy");
  });
});

it.each([60, "turns"])("typed text reaches the rules as one pick, at a rate of %s", (rate) => {
  const { tap, devices, step, picks } = offer(["name"], { rate });
  const { picker } = devices.router;
  tap("Enter");
  expect([picker.entry.text, picks()]).toEqual(["Jo", ""]);
  picker.entry.text = "𠮷田\tさんです";
  picker.submitEntry();
  expect(step()[0].held.pick).toBe("name\n𠮷田さん");
  expect([picker.entry, picks()]).toEqual([undefined, "𠮷田さん"]);
});

it.each(["KeyZ", "Space"])(
  "%s, held as it closes a dialogue, does not repeat into play",
  (code) => {
    class Line extends Modal {
      choices() {
        return OFFERS.line;
      }

      choose(_id, step) {
        step.remove(this);
      }
    }
    const { down, up, step, trace } = sitAt(
      { act: button({ keys: [code] }), pick: choice() },
      { kinds: { Line }, start: (step) => step.add(new Line()) },
    );
    down(code);
    step(2);
    down(code, { isRepeat: true });
    expect(trace("act")).toBe(".");
    up(code);
    down(code);
    expect(trace("act")).toBe("P");
  },
);
