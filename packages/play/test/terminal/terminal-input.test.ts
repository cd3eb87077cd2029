import { box, button, choice, dial, hud, Modal, scrollList, stick, trigger } from "@cosmic/core";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { TerminalBindings } from "../../src/terminal/input/terminal-bindings.ts";
import { TerminalInput } from "../../src/terminal/input/terminal-input.ts";
import { Decoder } from "../../src/terminal/tty/decoder.ts";
import { LevelUp } from "../input/cards.ts";
import { sitAt } from "../input/table.ts";

const KITTY = "\x1b[?15u";
const controls = { fire: button({ keys: ["KeyW"], click: true }) };

/** A terminal in which a cell is ten units of the scene each way. */
function sitAtTerminal(controls, options = {}) {
  vi.useFakeTimers({ toFake: ["performance"] });
  onTestFinished(() => void vi.useRealTimers());
  const table = sitAt(controls, { bindings: new TerminalBindings(), ...options });
  const commands = [];
  const input = new TerminalInput(table.devices, {
    pointAt: (column, row) => ({ x: 10 * column, y: 10 * row }),
    isPlaying: () => true,
    onCommand: (command) => commands.push(command),
  });
  const decoder = new Decoder();
  function type(chunk: string, wait = 0) {
    for (const report of decoder.read(chunk)) input.hear(report);
    vi.advanceTimersByTime(wait);
    input.tick();
  }
  return { ...table, input, type, commands };
}

describe("commands go by character", () => {
  it.each([
    ["? on AZERTY, where a US keyboard has M", "\x1b[44:63:109;2u", ["?"]],
    ["M on AZERTY", "\x1b[109::59u", ["m"]],
    ["+ and - on German keys", "\x1b[43::93u\x1b[45::47u", ["+", "-"]],
    ["+ on US keys", "\x1b[61:43;2u", ["+"]],
    ["+ and - on the keypad, with Num Lock", "\x1b[57413;129u\x1b[57412;129u", ["+", "-"]],
    ["Enter on the keypad", "\x1b[57414u", ["Enter"]],
    ["Q with Caps Lock", "\x1b[113;65u", ["q"]],
    ["Q and Control-C on Russian keys", "\x1b[1081::113u\x1b[1089::99;5u", ["q", "Ctrl-C"]],
    ["Alt-M, Command-Q and Shift alone", "\x1b[109;3u\x1b[113;9u\x1b[57441;2u", []],
    ["Control-M", "\x1b[109;5u", ["Ctrl-M"]],
    ["a number that is no character", "\x1b[99999999999u\x1b[;u", []],
  ])("with the kitty protocol: %s", (_, keys, expected) => {
    const { type, commands } = sitAtTerminal(controls);
    type(KITTY + keys);
    expect(commands.map(({ key }) => key)).toEqual(expected);
  });

  it.each([
    ["Alt-M and Alt with an arrow", ["\x1bm", "\x1b\x1b[A", "\x1b[1;3A"], []],
    ["Escape, and then M", ["\x1b", "m"], ["Escape", "m"]],
    ["a sequence in pieces", ["\x1b", "[", "A"], ["ArrowUp"]],
    ["capitals, Space and a pasted line end", ["Q \r\n"], ["q", " ", "Enter"]],
  ])("in a classic terminal: %s", (_, chunks, expected) => {
    const { type, commands } = sitAtTerminal(controls);
    for (const chunk of chunks) type(chunk);
    expect(commands.map(({ key }) => key)).toEqual(expected);
  });

  it("and keep what was typed", () => {
    const { type, commands } = sitAtTerminal(controls);
    type(`Né_${KITTY}\x1b[97:65;2u\x1b[97;65u\x1b[97:65;66u`);
    expect(commands.map(({ text }) => text).join("")).toBe("Né_AAa");
  });

  it("while the game's keys go by position", () => {
    const { type, trace, commands } = sitAtTerminal(controls);
    type(`${KITTY}\x1b[119::122u`);
    expect(trace("fire")).toBe(".");
    type("\x1b[122::119u");
    expect([trace("fire"), commands.map(({ key }) => key)]).toEqual(["P", ["w"]]);
  });
});

describe("turns in a classic terminal", () => {
  const dials = { thrust: dial({ label: "Thrust", min: 0, max: 99, offer: 15 }) };

  it.each([0, 30, 90, 200])("13 presses of Enter, %i ms apart, take 13", (gap) => {
    const { type, step } = sitAtTerminal(dials, { rate: "turns" });
    for (let press = 0; press < 13; press++) type("\r", gap);
    expect(step(99)).toHaveLength(13);
  });

  it("Enter's repeats take none, but for the first, which looks like a press", () => {
    const { type, step } = sitAtTerminal(dials, { rate: "turns" });
    type("\r", 500);
    for (let repeat = 0; repeat < 30; repeat++) type("\r", 33);
    expect(step(99)).toHaveLength(2);
  });

  it("a thrust can be corrected", () => {
    const { type, input } = sitAtTerminal(dials, { rate: "turns" });
    const readings = ["3", "2", "\x7f"].flatMap((key) => type(key) ?? input.status);
    expect(readings).toEqual(["Thrust ‹ 3 ›", "Thrust ‹ 32 ›", "Thrust ‹ 3 ›"]);
  });
});

it("the left button stays down while the right one is clicked", () => {
  const { type, trace } = sitAtTerminal(controls);
  type("\x1b[<0;5;5M\x1b[<2;5;5M\x1b[<2;5;5m");
  expect(trace("fire", 2)).toBe("Ph");
  type("\x1b[<0;5;5m");
  expect(trace("fire")).toBe(".");
});

it("sticks and triggers that have no keys are lent some", () => {
  const { type, step, input } = sitAtTerminal({
    move: stick(),
    aim: stick({ side: "right" }),
    gas: trigger({ pad: ["RT"] }),
  });
  expect(input.help).toEqual([["WASD move", "IJKL aim", "Tab gas"]]);
  type("aj\ti");
  expect(step()[0].held).toEqual({
    move: { x: -1, y: 0 },
    aim: { x: expect.closeTo(-Math.SQRT1_2, 3), y: expect.closeTo(-Math.SQRT1_2, 3) },
    gas: 1,
  });
});

describe("choices", () => {
  function offer(ids: string) {
    const start = (step) => step.add(new LevelUp(), { ids });
    const table = sitAtTerminal({ pick: choice() }, { kinds: { LevelUp }, start });
    return { ...table, picks: () => table.step() && table.world.first(LevelUp).picks.trim() };
  }

  it("are a numbered list, worked by digits, arrows and the mouse", () => {
    const { type, input, picks } = offer("abcd");
    type("\x1b[C");
    expect(input.choices).toEqual(["  1 Card a", "› 2 Card b", "  3 Card c", "  4 Card d"]);
    const keys = ["\r", "7", "2", "\x1b[<0;31;21M"];
    expect(keys.map((key) => type(key) ?? picks())).toEqual(["0b", "0b", "0b 0c", "0b 0c 0d"]);
  });

  it("are listed nine at a time", () => {
    const { type, input, picks } = offer("abcdefghijk");
    expect(input.choices.slice(-2)).toEqual(["  9 Card i", "  Tab for 2 more"]);
    type("\x1b[Z");
    expect(input.choices).toEqual(["  1 Card j", "› 2 Card k", "  Tab for 9 more"]);
    type("1");
    expect(picks()).toBe("0j");
  });
});

it("a prompt is shown, text is typed for a choice, and Escape goes back before it pauses", () => {
  class Greeter extends LevelUp {
    choicePrompt() {
      return "Mara: Your name?";
    }

    choices() {
      const leave = { id: "leave", label: "Leave", role: "back" };
      return [{ id: "name", label: "Type", entry: { maxLength: 8, initial: "J" } }, leave];
    }

    choose(id, _step, _player, text) {
      this.picks += `${text || id} `;
    }
  }
  const { type, input, step, world, commands } = sitAtTerminal(
    { ...controls, pick: choice() },
    { kinds: { Greeter }, start: (step) => step.add(new Greeter()) },
  );
  expect(input.choices).toEqual(["Mara: Your name?", "› 1 Type", "  2 Leave (Esc)"]);
  type("\r", 1000);
  type("wqq2é日x\x7f", 1000);
  expect(input.choices[1]).toBe("› Jwqq2é日▏");
  type("\r", 1000);
  step();
  type("\x1b[27u");
  step();
  expect([world.first(Greeter).picks, commands]).toEqual(["Jwqq2é日 leave ", []]);
});

it("the wheel scrolls a list", () => {
  class Letter extends Modal {
    draw() {
      return hud(scrollList("letter", box(50, 900), { height: 100 }), { x: 200, y: 150 });
    }
  }
  const start = (step) => step.add(new Letter());
  const { type, step, devices } = sitAtTerminal({}, { kinds: { Letter }, start });
  type("\x1b[<65;1;1M\x1b[<65;1;1M\x1b[<65;1;1M\x1b[<64;1;1M");
  step();
  expect(devices.scene.lists[0].offset).toBe(60);
});
