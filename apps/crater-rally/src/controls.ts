import { axis, button } from "@cosmic/core";

// People on one keyboard sit at W A S D, the arrows, I J K L and the number pad.
export const controls = {
  drive: axis({
    negative: {
      label: "Brake, or flip",
      keys: ["ArrowLeft", "KeyA"],
      keysByPlayer: [["KeyA"], ["ArrowLeft"], ["KeyJ"], ["Numpad4"]],
      pad: ["Left", "LT"],
      touch: "◀",
    },
    positive: {
      label: "Drive",
      keys: ["ArrowRight", "KeyD"],
      keysByPlayer: [["KeyD"], ["ArrowRight"], ["KeyL"], ["Numpad6"]],
      pad: ["Right", "RT"],
      touch: "▶",
    },
    stick: "x",
  }),
  hop: button({
    label: "Hop",
    keys: ["ArrowUp", "KeyW", "KeyZ"],
    keysByPlayer: [["KeyW"], ["ArrowUp"], ["KeyI"], ["Numpad8"]],
    pad: ["A"],
    touch: "Hop",
  }),
  boost: button({
    label: "Boost",
    keys: ["Space", "ArrowDown", "KeyS", "KeyX"],
    keysByPlayer: [["KeyS"], ["ArrowDown"], ["KeyK"], ["Numpad5"]],
    pad: ["X", "B", "RB"],
    touch: "Boost",
  }),
};
