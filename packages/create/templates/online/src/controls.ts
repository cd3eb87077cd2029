import { button, stick } from "@cosmic/core";

// Online, everyone has `keys`. Two at one keyboard have `keysByPlayer`.
export const controls = {
  lean: stick({
    up: { label: "Up", keys: ["ArrowUp", "KeyW"], keysByPlayer: [["KeyW"], ["ArrowUp"]] },
    down: { label: "Down", keys: ["ArrowDown", "KeyS"], keysByPlayer: [["KeyS"], ["ArrowDown"]] },
    left: { label: "Left", keys: ["ArrowLeft", "KeyA"], keysByPlayer: [["KeyA"], ["ArrowLeft"]] },
    right: {
      label: "Right",
      keys: ["ArrowRight", "KeyD"],
      keysByPlayer: [["KeyD"], ["ArrowRight"]],
    },
  }),
  charge: button({
    label: "Charge",
    keys: ["Space"],
    keysByPlayer: [["Space"], ["Enter"]],
    pad: ["A"],
  }),
};
