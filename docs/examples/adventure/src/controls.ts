import { button, choice, stick } from "@cosmic/core";

export const controls = {
  walk: stick({
    label: "Walk",
    up: { keys: ["ArrowUp", "KeyW"], pad: ["Up"] },
    left: { keys: ["ArrowLeft", "KeyA"], pad: ["Left"] },
    down: { keys: ["ArrowDown", "KeyS"], pad: ["Down"] },
    right: { keys: ["ArrowRight", "KeyD"], pad: ["Right"] },
  }),
  act: button({
    label: "Talk or swing",
    keys: ["Space", "KeyZ", "Enter"],
    pad: ["A"],
    touch: "Act",
  }),
  bag: button({ label: "Bag", keys: ["KeyX", "KeyI"], pad: ["X", "Y"], touch: "Bag" }),
  pick: choice(),
};
