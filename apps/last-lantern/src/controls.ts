import { button, choice, pointer, stick } from "@cosmic/core";

export const controls = {
  walk: stick({
    label: "Walk",
    up: { keys: ["KeyW"], keysByPlayer: [["KeyW"], ["ArrowUp"]], pad: ["Up"] },
    left: { keys: ["KeyA"], keysByPlayer: [["KeyA"], ["ArrowLeft"]], pad: ["Left"] },
    down: { keys: ["KeyS"], keysByPlayer: [["KeyS"], ["ArrowDown"]], pad: ["Down"] },
    right: { keys: ["KeyD"], keysByPlayer: [["KeyD"], ["ArrowRight"]], pad: ["Right"] },
  }),
  aim: stick({
    label: "Aim",
    side: "right",
    up: { keys: ["ArrowUp"], keysByPlayer: [["KeyT"], ["KeyI"]] },
    left: { keys: ["ArrowLeft"], keysByPlayer: [["KeyF"], ["KeyJ"]] },
    down: { keys: ["ArrowDown"], keysByPlayer: [["KeyG"], ["KeyK"]] },
    right: { keys: ["ArrowRight"], keysByPlayer: [["KeyH"], ["KeyL"]] },
  }),
  pointer: pointer(),
  aimAtPointer: button({ label: "Aim at the pointer", click: true, touch: false }),
  pick: choice(),
};
