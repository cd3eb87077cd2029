import { bounded, defineGame, Flyer, Viewer, World } from "@cosmic/core";
import { ChoicePicker } from "../../src/input/choice-picker.ts";
import { InputDevices } from "../../src/input/input-devices.ts";
import { KeyBindings } from "../../src/input/key-bindings.ts";
import { ListScroller } from "../../src/input/list-scroller.ts";
import { Pads } from "../../src/input/pads.ts";

const BUTTONS = "A B X Y LB RB LT RT Back Start L3 R3 Up Down Left Right".split(" ");

/** Seats people at a game that notes what its rules are given. Options are the game's own. */
export function sitAt(
  controls,
  { kinds = {}, start = (_step) => {}, bindings = new KeyBindings(), ...options } = {},
) {
  const seen = [];
  class Witness extends Flyer {
    tick(step) {
      seen.push(players.map((player) => step.input(controls, player)));
    }
  }
  const game = defineGame({
    name: "table",
    space: bounded(400, 300),
    kinds: { Witness, ...kinds },
    controls,
    start(step) {
      step.add(new Witness());
      start(step);
    },
    ...options,
  });
  const world = World.start(game, { seed: 1 });
  const players = Array.from({ length: world.players }, (_, player) => player);
  const clock = { now: 0 };
  const devices = new InputDevices(bindings, () => clock.now);
  devices.Picker = ChoicePicker;
  devices.scroller = new ListScroller(devices);
  const menu = { isOpen: false, presses: [] };
  const pads = new Pads(devices, {
    isPlaying: () => !menu.isOpen,
    onPad: (button) => menu.isOpen && menu.presses.push(button) > 0,
  });
  const viewer = new Viewer();
  const draw = () => devices.see(viewer.scene(world, devices.attention), viewer);
  devices.seat(world, players);
  draw();

  function down(code: string, more = {}) {
    devices.hold(code);
    return devices.press({ device: "keys", code, source: code, ...more });
  }

  /** Takes as many of so many steps as the people are ready for, and gives player 0's inputs. */
  function step(count = 1) {
    const first = seen.length;
    for (let taken = 0; taken < count && devices.isReady(world); taken++) {
      world.step(...players.map((player) => devices.read(player, world)));
      draw();
    }
    return seen.slice(first).map(([input]) => input);
  }

  return {
    world,
    devices,
    clock,
    menu,
    down,
    step,
    up: (code: string) => devices.release(code),
    tap(...codes: string[]) {
      for (const code of codes) {
        down(code);
        devices.release(code);
      }
    },
    click(x: number, y: number) {
      devices.point({ x, y });
      devices.click("mouse");
      devices.release("mouse");
    },
    /** Sets every gamepad's state, by number: `axes`, and how far each named button is down. */
    plug(states: Record<number, object>) {
      const stateOf = ({ axes = [], ...pulls }) => ({
        axes,
        buttons: BUTTONS.map((name) => ({ pressed: pulls[name] > 0.1, value: pulls[name] ?? 0 })),
      });
      pads.update(new Map(Object.entries(states).map(([pad, state]) => [+pad, stateOf(state)])));
    },
    /** One control's value for each player, after a step. */
    next(name: string) {
      step();
      return seen.at(-1).map(({ held }) => held[name]);
    },
    /** A button over the next steps: P for pressed, h for held and . for up. */
    trace(name: string, count = 1) {
      const mark = ({ held, pressed }) => (pressed[name] ? "P" : held[name] ? "h" : ".");
      return step(count).map(mark).join("");
    },
  };
}
