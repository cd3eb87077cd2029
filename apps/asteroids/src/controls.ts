import { axis, button } from "@cosmic/core";

// A team on one keyboard sits at W A S D, the arrows, I J K L and the number pad.
export const controls = {
  turn: axis({
    negative: {
      label: "Turn left",
      keys: ["ArrowLeft", "KeyA"],
      keysByPlayer: [["KeyA"], ["ArrowLeft"], ["KeyJ"], ["Numpad4"]],
      pad: ["Left"],
      touch: "◀",
    },
    positive: {
      label: "Turn right",
      keys: ["ArrowRight", "KeyD"],
      keysByPlayer: [["KeyD"], ["ArrowRight"], ["KeyL"], ["Numpad6"]],
      pad: ["Right"],
      touch: "▶",
    },
    stick: "x",
  }),
  thrust: button({
    label: "Thrust",
    keys: ["ArrowUp", "KeyW"],
    keysByPlayer: [["KeyW"], ["ArrowUp"], ["KeyI"], ["Numpad8"]],
    pad: ["Up", "RT", "X"],
    touch: "▲",
  }),
  fire: button({
    label: "Fire",
    keys: ["Space"],
    keysByPlayer: [["Space"], ["Enter"], ["KeyH"], ["Numpad0"]],
    pad: ["A", "RB"],
  }),
  // Most terminals cannot report Shift alone, and five taps of it upset Windows.
  jump: button({
    label: "Hyperspace",
    keys: ["ShiftLeft", "ShiftRight", "ArrowDown", "KeyS"],
    keysByPlayer: [["KeyS"], ["ArrowDown"], ["KeyK"], ["Numpad5"]],
    pad: ["B", "LB"],
    touch: "Jump",
    when: { mode: ["arcade", "team"] },
  }),
};
