import { playInTerminal } from "@cosmic/play/terminal";
import { describe, expect, it } from "vitest";
import { fakeTerminal, stretchesOf } from "./support/fake-terminal.ts";
import { skiff } from "./support/games.ts";

const [LEFT, RIGHT] = ["\x1b[D", "\x1b[C"];

/** Plays a script, and returns a way to ask what the game was given. */
async function record(script: (terminal: ReturnType<typeof fakeTerminal>) => void) {
  const terminal = fakeTerminal();
  const playing = playInTerminal(skiff, { seed: 1 });
  terminal.type("\r");
  script(terminal);
  terminal.wait(1000);
  terminal.type("q");
  const replay = await playing;
  return (control: string) => stretchesOf(replay, control);
}

/** A stretch of about so many milliseconds, at 60 steps a second. */
function lasting(value: unknown, milliseconds: number) {
  return [value, expect.toSatisfy((steps: number) => Math.abs(steps - milliseconds * 0.06) <= 2)];
}

describe("in a terminal that reports no releases", () => {
  it("a tap is short, and two taps are two presses", async () => {
    const given = await record(({ type }) => [type(" ", 300), type(" ")]);
    expect(given("fire")).toEqual([lasting(1, 100), lasting(0, 200), lasting(1, 100)]);
  });

  it.each([
    { delay: 500, every: 33, after: 100 },
    { delay: 250, every: 30, after: 100 },
    { delay: 500, every: 83, after: 166 },
  ])(
    "a held axis never stalls, and stops soon after the key: %j",
    async ({ after, ...keyboard }) => {
      const given = await record(({ hold }) => hold(LEFT, keyboard));
      const repeating = lasting(-1, 29 * keyboard.every + after);
      expect(given("steer")).toEqual([
        lasting(-1, 100),
        lasting(-0.2, keyboard.delay - 100),
        repeating,
      ]);
    },
  );

  it("a tap glides only as long as this keyboard waits to repeat", async () => {
    const given = await record(({ hold, type }) => [hold("w", { delay: 250 }), type(RIGHT)]);
    expect(given("steer")).toEqual([lasting(1, 100), lasting(0.2, 200)]);
  });

  it("a held key outlasts the key that stops its repeats", async () => {
    const given = await record(({ hold, type }) => [hold("w"), type(" ")]);
    expect(given("thrust").at(-1)).toEqual(lasting(1, 30 * 33 + 500));
  });

  it("the opposite key takes over at once", async () => {
    const given = await record(({ hold, type }) => [hold(LEFT), type(RIGHT)]);
    expect(given("steer").slice(2, 4)).toEqual([lasting(-1, 30 * 33), lasting(1, 100)]);
  });

  it("Tab stands in for Shift, capitals count, and a sequence may come in pieces", async () => {
    const given = await record(({ type }) => [type("\t"), type("W"), type("\x1b", 0), type("OC")]);
    for (const control of ["jump", "thrust", "steer"])
      expect(given(control)[0]).toEqual(lasting(1, 100));
  });

  it("the mouse aims and clicks", async () => {
    const given = await record(({ type }) => [type("\x1b[<0;41;12M", 400), type("\x1b[<0;41;12m")]);
    expect(given("fire")).toEqual([lasting(1, 400)]);
    expect(given("aim")[0]![0]).toEqual([expect.closeTo(203, 0), expect.closeTo(125, 0)]);
  });
});

describe("with the kitty protocol", () => {
  const OFFER = "\x1b[?15u";

  it("keys are down from press to release, together, with no repeats needed", async () => {
    const given = await record(({ type }) => {
      type(`${OFFER}\x1b[119u`, 1000);
      type("\x1b[1;1:1D", 1000);
      type("\x1b[119;1:3u\x1b[1;1:2D", 500);
      type("\x1b[1;1:3D");
    });
    expect([given("thrust"), given("steer")]).toEqual([[lasting(1, 2000)], [lasting(-1, 1500)]]);
  });

  it("a tap shorter than a step counts once, Shift is a key, and AZERTY goes by position", async () => {
    const given = await record(({ type }) => {
      type(`${OFFER}\x1b[57441;2u\x1b[57441;1:3u\x1b[122::119u\x1b[122::119;1:3u`);
    });
    expect([given("jump"), given("thrust")]).toEqual([[[1, 1]], [[1, 1]]]);
  });

  it("losing focus lets go of every key", async () => {
    const given = await record(({ type }) => [type(`${OFFER}\x1b[119u`, 500), type("\x1b[O")]);
    expect(given("thrust")).toEqual([lasting(1, 500)]);
  });

  it.each([
    ["Control-C, with Caps Lock on too", "\x1b[99;69u"],
    ["the key marked Q, wherever it is", "\x1b[113::97u"],
  ])("the way out is %s", async (_, key) => {
    const { type } = fakeTerminal();
    const playing = playInTerminal(skiff);
    type(OFFER + key);
    expect((await playing).inputs).toEqual([]);
  });
});
